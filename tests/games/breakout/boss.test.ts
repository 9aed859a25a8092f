import { expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { ATTACKS, HAZARDS } from '../../../src/games/breakout/content/attacks';
import { BOSSES, WORLD_IDS } from '../../../src/games/breakout/content/bosses';
import { PICKUPS } from '../../../src/games/breakout/content/pickups';
import { bossHealthShare, hazardProgress } from '../../../src/games/breakout/rules/boss';
import { hitBrick } from '../../../src/games/breakout/rules/bricks';
import { rules } from '../../../src/games/breakout/rules/index';
import type { State } from '../../../src/games/breakout/rules/state';
import { IDLE, kindsOf, run, SCREENS, start } from './support';

/** One tick of a fight, with the ball parked on the paddle and no assist. */
function fight(state: State, drag = 0) {
  Object.assign(state, { rallyTicks: 1, ticksSinceHit: 0 });
  state.balls[0].holdTicks = 1e6;
  return kindsOf(run(state, 1, { ...IDLE, drag }));
}

function fightUntil(state: State, kind: string) {
  let ticks = 0;
  while (ticks < secondsToTicks(30) && !fight(state).includes(kind)) ticks++;
  return ticks;
}

/** The place that is furthest from all that will hurt within a second. */
function safestX({ hazards, court, paddle }: State) {
  const near = hazards.filter((hazard) => {
    const { activeTicks, isColumn } = HAZARDS[hazard.kind];
    return ((isColumn ? 0 : 1) - hazardProgress(hazard)) * activeTicks < secondsToTicks(0.8);
  });
  const room = (x: number) =>
    Math.min(
      paddle.halfWidth,
      ...near.map(
        ({ kind, targetX }) => Math.abs(x - targetX) - HAZARDS[kind].halfWidth * court.width,
      ),
    );
  const places = Array.from(
    { length: 21 },
    (_, step) => court.left + paddle.halfWidth + ((court.width - paddle.halfWidth * 2) * step) / 20,
  );
  return places.toSorted(
    (a, b) => room(b) - room(a) || Math.abs(a - paddle.x) - Math.abs(b - paddle.x),
  )[0];
}

it('gives no two bosses the same attacks, and leaves no attack unused', () => {
  const lists = Object.values(BOSSES).map(({ attacks }) => attacks);
  expect(new Set(lists.map(String)).size).toBe(12);
  expect(new Set(lists.flat())).toEqual(new Set(Object.keys(ATTACKS)));
});

it.each(WORLD_IDS)(
  'moves the boss of %s, whose attacks a wide paddle can dodge at the speed of the keys',
  (world) => {
    const options = { level: String(WORLD_IDS.indexOf(world) * 10 + 10), difficulty: 'relaxed' };
    const state = rules.create({ mode: 'campaign', seed: 1, options, screen: SCREENS.phone });
    const reach = (1.7 * state.court.width) / 120;
    const places = new Set();
    let goal = state.paddle.x;
    while (state.boss.attackCount <= BOSSES[world].attacks.length) {
      if (state.tick % 10 === 0) goal = safestX(state);
      expect(fight(state, Math.max(-reach, Math.min(reach, goal - state.paddle.x)))).not.toContain(
        'hurt',
      );
      places.add(Math.round(state.wall.offsetsX[2] / 10));
    }
    expect(places.size).toBeGreaterThan(5);
  },
);

it('warns well before a hit, which cracks the paddle; a second costs a life', () => {
  const state = start('campaign', 10);
  fightUntil(state, 'warning');
  expect(fightUntil(state, 'hurt')).toBeGreaterThan(secondsToTicks(1.2));
  expect([state.lives, state.timers.cracked > 0]).toEqual([3, true]);
  expect(fightUntil(state, 'lifeLost')).toBeLessThan(PICKUPS.cracked.durationTicks);
  expect(state.lives).toBe(2);
});

it('shuts a weak point after a hit, falls with the last one, and gives a life', () => {
  const state = start('campaign', 10);
  const core = state.bricks.findIndex((brick) => brick?.kind === 'core');
  hitBrick(state, core, true, []);
  hitBrick(state, core, true, []);
  expect(bossHealthShare(state)).toBeCloseTo(1 - 1 / BOSSES.dawn.health);
  while (state.bricks[core]) {
    state.boss.shutTicks = 0;
    hitBrick(state, core, false, []);
  }
  expect(kindsOf(run(state, secondsToTicks(1.5)))).toContain('cleared');
  expect([state.lives, rules.stats(state).bosses]).toEqual([4, 1]);
});
