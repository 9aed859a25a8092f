// Whole runs by a bot, and what the docs report about them.
import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { createBot, PRACTISED } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules';
import { idleInput } from '../../../src/games/asteroids/rules/input';
import { countTargets, hazardOf, sectorOf } from '../../../src/games/asteroids/rules/waves';
import { runTick } from '../../../src/runtime/tick';

const PHONE = { width: 390, height: 844 };
const LONGEST_TICKS = secondsToTicks(30 * 60);

/** Ways to play without steering. With one thumb the gun fires by itself, and its aim is helped. */
export const HELD_INPUTS = {
  nothing: {},
  firing: { isFiring: true, isAssisted: true },
  spinning: { turn: 1, isFiring: true },
  circling: { turn: 1, thrust: 1, isFiring: true, isAssisted: true },
};

/** Holds one input. It picks upgrades as the bot does. */
function createHolder(seed: number, held: object) {
  const input = idleInput();
  Object.assign(input[0], held);
  return { ...createBot(seed), read: () => input };
}

/** Each `attempt` at a seed meets the same waves, and makes other errors and picks. */
export function playOut(
  seed: number,
  {
    mode = 'arcade',
    skill = PRACTISED,
    options = {},
    screen = PHONE,
    held = null,
    attempt = 0,
  } = {},
) {
  const state = rules.create({ mode, seed, options, screen });
  const bot = held ? createHolder(seed, held) : createBot(seed + attempt, skill);
  const seen = new Set<string>();
  const run = { state, fightTicks: 0, sparseTicks: 0, lastNewTick: 0, longestStaleTicks: 0 };
  function see(thing: string) {
    if (seen.has(thing)) return;
    seen.add(thing);
    run.lastNewTick = state.tick;
  }
  while (!state.isOver && state.tick < LONGEST_TICKS) {
    const events = [];
    runTick(
      rules,
      state,
      bot.read(state),
      events,
      state.offer ? bot.choose(state, state.offer) : undefined,
    );
    for (const { kind, at } of events) {
      if (kind === 'enemyWarned') see(at.kind);
      if (kind === 'bossPhase') see(`${at.kind} ${at.phase}`);
      if (kind === 'roundStarted') see(hazardOf(state)?.kind ?? sectorOf(state).id);
    }
    if (!seen.has('maw'))
      run.longestStaleTicks = Math.max(run.longestStaleTicks, state.tick - run.lastNewTick);
    if (state.restTicks > 0) continue;
    run.fightTicks++;
    if (countTargets(state) <= 3) run.sparseTicks++;
  }
  return run;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const rounded = (value: number) => Number(value.toFixed(1));

export function summarise(runs: ReturnType<typeof playOut>[]) {
  const states = runs.map(({ state }) => state);
  const stale = runs.map((run) => run.longestStaleTicks / TICKS_PER_SECOND);
  return {
    minutes: rounded(median(states.map(({ tick }) => tick)) / TICKS_PER_SECOND / 60),
    round: median(states.map(({ round }) => round)),
    score: median(states.map(({ score }) => score)),
    winPercent: rounded((100 * states.filter(({ hasWon }) => hasWon).length) / runs.length),
    mostLost: Math.max(...states.map(({ counts }) => counts.shipsLost)),
    sparsePercent: rounded(
      (100 * sum(runs.map((run) => run.sparseTicks))) / sum(runs.map((run) => run.fightTicks)),
    ),
    mostStale: rounded(Math.max(...stale)),
    unfinished: states.filter(({ isOver }) => !isOver).length,
  };
}
