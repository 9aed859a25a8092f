// Whole runs by the fixed bots, for the figures in docs/breakout.md.
import { secondsToTicks, TICK_SECONDS } from '../../../src/engine/sim/time';
import { createBot, type Picker, type Skill } from '../../../src/games/breakout/bot';
import { PAIRS } from '../../../src/games/breakout/content/pairs';
import type { PerkId } from '../../../src/games/breakout/content/perks';
import { rules } from '../../../src/games/breakout/rules/index';
import { heldPerks, REROLL, SKIP } from '../../../src/games/breakout/rules/perks';
import type { State } from '../../../src/games/breakout/rules/state';
import { PERK } from '../../../src/games/breakout/rules/tuning';
import { runTick } from '../../../src/runtime/tick';
import { IDLE } from './support';

export function createRun(mode: string, difficulty: string, seed: number, level = 1) {
  const options = { difficulty, level: String(level) };
  return rules.create({ mode, seed, options, screen: { width: 390, height: 844 } });
}

interface PlayOptions {
  picker?: Picker;
  isDone?: (state: State) => boolean;
  /** Another gives the bot other errors, for a second try at the same run. */
  botSeed?: number;
}

/** Plays until the run ends or `isDone`, for an hour at most. */
export function playRun(state: State, skill: Skill, options: PlayOptions = {}) {
  const { picker, isDone = () => false, botSeed = state.seed } = options;
  const bot = createBot(botSeed, skill, picker);
  const events = [];
  let firstLossTick = Infinity;
  let losses = 0;
  while (!state.isOver && !isDone(state) && state.tick < secondsToTicks(3600)) {
    const choice = state.offer ? bot.choose!(state, state.offer) : undefined;
    const { lives } = state;
    runTick(rules, state, bot.read(state), events, choice);
    events.length = 0;
    if (state.lives >= lives) continue;
    losses++;
    firstLossTick = Math.min(firstLossTick, state.tick);
  }
  return {
    score: state.score,
    hasWon: state.hasWon,
    levels: state.counts.levels,
    minutes: (state.tick * TICK_SECONDS) / 60,
    firstLossMinutes: (firstLossTick * TICK_SECONDS) / 60,
    losses,
    perks: heldPerks(state),
  };
}

/** No input, the serve alone, and either key. */
export const HELD_INPUTS = [{}, { isServing: true }, { steer: -1 }, { steer: 1 }].map((held) => ({
  ...IDLE,
  ...held,
}));

export function playHolding(state: State, input: typeof IDLE) {
  while (!state.isOver && state.tick < secondsToTicks(600)) runTick(rules, state, input, []);
  return state;
}

/** What a player who knows the perks would say that each is for, and what it is worth there. */
const ROLES: Partial<Record<PerkId, number>>[] = [
  { smash: 10, drill: 9, gunner: 9, bullseye: 8, catcher: 8, razor: 7, volatile: 6, hunter: 5 },
  { puppeteer: 9, salvage: 8, loft: 8, banker: 8, greed: 8, overdrive: 7, painter: 7, monk: 5 },
  { bowl: 10, prism: 8, sprinter: 7, cellar: 6, statue: 5, sniper: 5, needle: 4 },
  { net: 9, broad: 7, twin: 6, calm: 5, lucky: 4 },
];

/** Fills each role before it doubles up on one, likes pairs, and rerolls a poor offer. */
export const pickWell: Picker = (state, perks, offer) => {
  const held = heldPerks(state);
  function worth(id: PerkId) {
    const role = ROLES.find((each) => id in each) ?? {};
    const rivals = held.filter((other) => other !== id && other in role).length;
    const isPaired = Object.values(PAIRS).some(
      (pair) =>
        pair.perks.includes(id) && pair.perks.every((each) => each === id || held.includes(each)),
    );
    return (role[id] ?? 1) - (held.includes(id) ? 0 : rivals * 2) + (isPaired ? 2 : 0);
  }
  const [best] = perks.toSorted((a, b) => worth(b) - worth(a));
  if (worth(best) < 7 && offer.choices.includes(REROLL)) return REROLL;
  return worth(best) < 4 && !held.includes(best) ? SKIP : best;
};

/** Ignores the offers, and gains a tier of each of a build's perks in turn. */
export function followBuild(build: readonly PerkId[]): Picker {
  return ({ perks, level }) => {
    const perk = build[(level - 1) % build.length];
    perks[perk] = Math.min(PERK.maxTier, perks[perk] + 1);
    return SKIP;
  };
}
