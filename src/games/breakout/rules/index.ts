import { zeroes } from '../../../engine/sim/list';
import { randomStream } from '../../../engine/sim/random';
import type { Rules, Setup, Stats } from '../../game-rules';
import { moveBalls } from './balls';
import { burnFuses, lapseCombo } from './bricks';
import { centreX, layOut } from './court';
import { duePaddleHalfWidth } from './difficulty';
import { decodeLevel } from './level-code';
import { movePaddle } from './paddle';
import { movePickups, runTimers } from './pickups';
import { catchPerk, clearLevel, leaveLevel, levelCells, loseLife, startLevel } from './progress';
import { COUNTS, MODES, PERKS, schema, TIMED_PICKUPS } from './state';
import type { Event, Input, State } from './state';
import { LEVEL, LIVES, PADDLE } from './tuning';
import { bricksLeft } from './wall';
import { fireWeapons, moveShots } from './weapons';

export function createState(
  { mode, seed, options, screen }: Setup,
  layout = layOut(screen),
): State {
  const { field, court } = layout;
  const x = centreX(court);
  const y = court.paddleY;
  const { halfHeight } = PADDLE;
  const state: State = {
    tick: 0,
    score: 0,
    isOver: false,
    field,
    random: randomStream(seed).random,
    mode: MODES.find((known) => known === mode) ?? 'campaign',
    seed,
    playedTicks: 0,
    court,
    level: Number(options.level ?? 1),
    phase: 'playing',
    phaseTicks: 0,
    parTicks: 0,
    lives: LIVES.start,
    hasLostLifeInLevel: false,
    savesLeft: 0,
    bricks: [],
    fuses: [],
    paddle: { x, y, previousX: x, previousY: y, halfWidth: 1, halfHeight, glide: 0 },
    balls: [],
    ballSpeed: 1,
    rallyTicks: 0,
    quietTicks: 0,
    combo: 0,
    pickups: [],
    bolts: [],
    missiles: [],
    timers: zeroes(TIMED_PICKUPS),
    perks: zeroes(PERKS),
    offers: [],
    counts: zeroes(COUNTS),
    stars: {},
  };
  state.paddle.halfWidth = duePaddleHalfWidth(state);
  const custom = decodeLevel(options.layout ?? '');
  startLevel(state, 'cells' in custom ? custom.cells : levelCells(state));
  return state;
}

function play(state: State, events: Event[]): void {
  if (state.rallyTicks > 0) {
    state.rallyTicks++;
    state.quietTicks++;
    fireWeapons(state, events);
    runTimers(state);
  }
  lapseCombo(state, events);
  if (bricksLeft(state) === 0) clearLevel(state, events);
  // A chain that is still going off may yet clear the level, and spare the life.
  else if (state.balls.length === 0 && state.fuses.length === 0) loseLife(state, events);
}

function step(state: State, input: Input, events: Event[]): void {
  if (state.tick === 0) events.push({ kind: 'runStart' });
  state.tick++;
  movePaddle(state, input);
  if (state.isOver) return;
  state.playedTicks++;
  state.phaseTicks++;
  moveBalls(state, input.isServing, events);
  moveShots(state, events);
  burnFuses(state, events);
  movePickups(state, events);
  if (state.phase === 'playing') play(state, events);
  else if (state.phase === 'cleared') {
    if (state.phaseTicks >= LEVEL.clearedTicks) leaveLevel(state, events);
  } else if (state.phaseTicks >= LEVEL.choosingTicks) catchPerk(state, events);
}

function stats(state: State): Stats {
  const { mode, counts } = state;
  // Anyone can paint a level that hands out every achievement.
  if (mode === 'custom') return {};
  const all: Stats = { ...counts };
  if (mode === 'endless') all.endlessLevel = state.level;
  if (mode === 'daily') all.dailiesCleared = Number(counts.levels === LEVEL.dailyCount);
  if (mode === 'campaign') {
    for (const [level, stars] of Object.entries(state.stars)) {
      all[`stars${level}`] = stars;
      all.campaignLevel = Number(level);
    }
  }
  return all;
}

export const rules: Rules<State, Input, Event> = {
  schema,
  create: (setup) => createState(setup),
  step,
  players: ({ paddle }) => [{ x: paddle.x, y: paddle.y }],
  stats,
};
