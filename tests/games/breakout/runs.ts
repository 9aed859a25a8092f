// Whole runs by the fixed bots, for the figures in docs/breakout.md.
import { secondsToTicks, TICK_SECONDS } from '../../../src/engine/sim/time';
import { createBot, type Picker, type Skill } from '../../../src/games/breakout/bot';
import type { PerkId } from '../../../src/games/breakout/content/perks';
import { rules } from '../../../src/games/breakout/rules/index';
import { heldPerks, REROLL, SKIP } from '../../../src/games/breakout/rules/perks';
import type { State } from '../../../src/games/breakout/rules/state';
import { PERK } from '../../../src/games/breakout/rules/tuning';
import { runTick } from '../../../src/runtime/tick';

export function createRun(mode: string, difficulty: string, seed: number, level = 1) {
  const options = { difficulty, level: String(level) };
  return rules.create({ mode, seed, options, screen: { width: 390, height: 844 } });
}

/** Plays until the run ends or `isDone`, for an hour at most. */
export function playRun(
  state: State,
  skill: Skill,
  picker?: Picker,
  isDone = (_state: State) => false,
) {
  const bot = createBot(state.seed, skill, picker);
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

/** Takes the offer's first perk in a ranking. It rerolls an offer with none from the better half. */
export function pickByRanking(ranking: readonly PerkId[]): Picker {
  return (_state, perks, offer) => {
    const best = ranking.find((id) => perks.includes(id))!;
    const isPoor = ranking.indexOf(best) >= ranking.length / 2;
    return isPoor && offer.choices.includes(REROLL) ? REROLL : best;
  };
}

/** Ignores the offers, and gains a rank of each of a build's perks in turn. */
export function followBuild(build: readonly PerkId[]): Picker {
  return ({ perks, level }) => {
    const perk = build[(level - 1) % build.length];
    perks[perk] = Math.min(PERK.maxRank, perks[perk] + 1);
    return SKIP;
  };
}
