import { describe, expect, it } from 'vitest';
import { OVERTIME } from '../../../src/contract/offers';
import { distanceBetween } from '../../../src/engine/sim/body';
import { createMissile, homeIn } from '../../../src/engine/sim/homing';
import { TICK_SECONDS } from '../../../src/engine/sim/time';
import { MISSILE_IDS, MISSILES } from '../../../src/games/evade/content/missiles';
import { PLANES } from '../../../src/games/evade/content/planes';
import { rules } from '../../../src/games/evade/rules';
import { addMissile, specOf } from '../../../src/games/evade/rules/missiles';
import { DIFFICULTY, REACH } from '../../../src/games/evade/rules/tuning';
import { Simulation } from '../../../src/runtime/simulation';
import { fly, holding, start } from './support';

/** A plane at the origin that flies along x, in a sky with no launches. */
function emptySky() {
  const state = start();
  state.plane.heading = 0;
  state.launchTicks = 100_000;
  return state;
}

function withPower(kind: string) {
  const state = emptySky();
  state.pickups.push({ kind, x: 0, y: 0, lifeTicks: 10 });
  return state;
}

/** Two darts that meet on the plane's tail. */
function crash(state) {
  for (const y of [-15, 15]) addMissile(state, 'dart', { x: state.plane.x - 200, y }, -y / 15);
  return ofKind(fly(state, 0.3), 'collision').map(({ points }) => points);
}

/** Holds a turn, behind a shield that never fails. */
const immortal = (turn: number, choice?: string) => ({
  read(state) {
    state.powerTicks.shield = 10;
    state.missiles.length = 0;
    return { turn };
  },
  choose: () => choice,
});

const ofKind = (events, kind: string) => events.filter((event) => event.kind === kind);

describe.each(Object.keys(DIFFICULTY))('on %s', (difficulty) => {
  describe.each(MISSILE_IDS)('the %s', (kind) => {
    const spec = specOf({ difficulty }, { kind });

    it('is faster than every plane, turns wider, and speeds up when it locks on', () => {
      for (const plane of Object.values(PLANES)) {
        expect(spec.speed).toBeGreaterThan(Math.max(plane.speed, plane.turningSpeed));
        expect(spec.turnRadius).toBeGreaterThan(plane.turnRadius);
      }
      expect(spec.lockedSpeed).toBeGreaterThan(spec.speed);
    });

    it('hits a still target from any heading, without circling it', () => {
      for (const distance of [30, spec.turnRadius, spec.turnRadius * 2, 700]) {
        for (let heading = 0; heading < 6.28; heading += 0.4) {
          const missile = createMissile({ x: distance, y: 0 }, heading, 1);
          let reach = distance + 1.5 * 2 * Math.PI * spec.turnRadius;
          while (Math.hypot(missile.x, missile.y) > REACH.hit && reach > 0) {
            homeIn(missile, -missile.x, -missile.y, spec);
            reach -= spec.speed * TICK_SECONDS;
          }
          expect(reach, `from ${distance} at ${heading}`).toBeGreaterThan(0);
        }
      }
    });
  });
});

it.each([
  ['swift', 0, 180],
  ['swift', 1, 180],
  ['kite', 0, 215],
  ['kite', -1, 160],
  ['falcon', 0, 168],
  ['falcon', 1, 215],
])('the %s, with a turn of %d, flies at %d', (plane, turn, speed) => {
  const state = start(1, { plane });
  fly(state, 1, holding(turn));
  const { x, y, previousX, previousY } = state.plane;
  expect(Math.hypot(x - previousX, y - previousY) / TICK_SECONDS).toBeCloseTo(speed, 1);
});

describe('missiles', () => {
  it('join one by one, each at its time', () => {
    const state = start();
    const joined = [];
    for (let second = 0; second < 120; second++) {
      for (const { missile } of ofKind(fly(state, 1, immortal(0)), 'newMissile')) {
        joined.push(missile);
        expect(state.counts.seconds).toBeGreaterThanOrEqual(MISSILES[missile].fromSeconds);
      }
    }
    expect(joined).toEqual(MISSILE_IDS.slice(1));
  });

  it('are launched at the same times and headings, however the plane flies', () => {
    function launches(turn: number) {
      const state = start(5);
      const seen = [];
      while (state.counts.seconds < 90) {
        fly(state, TICK_SECONDS, immortal(turn));
        for (const { kind, heading } of state.missiles) seen.push([state.tick, kind, heading]);
      }
      return seen;
    }
    expect(launches(0).length).toBeGreaterThan(20);
    expect(launches(0.4)).toEqual(launches(0));
  });

  it('run out of fuel', () => {
    const state = emptySky();
    addMissile(state, 'dart', { x: -5000, y: 0 }, 0);
    expect(ofKind(fly(state, MISSILES.dart.fuelSeconds), 'spent')).toHaveLength(1);
    expect(state).toMatchObject({ missiles: [], counts: { outlasted: 1 } });
  });

  it('leave three darts from a cluster, which do not collide at once', () => {
    const state = emptySky();
    addMissile(state, 'cluster', { x: -240, y: 0 }, 0);
    fly(state, 0.5);
    expect(state.missiles.map(({ kind }) => kind)).toEqual(['dart', 'dart', 'dart']);
  });
});

describe('the score', () => {
  it('multiplies crashes that follow each other, until the chain runs out', () => {
    const state = emptySky();
    expect([crash(state), crash(state), crash(state)]).toEqual([[200], [400], [600]]);
    fly(state, 6, holding(0.001));
    expect(crash(state)).toEqual([200]);
    expect(state.counts).toMatchObject({ crashed: 8, longestChain: 3 });
  });

  it.each([
    [35, 1],
    [70, 0],
  ])('counts a missile that passes %i away as %i near misses', (y, nearMisses) => {
    const state = emptySky();
    addMissile(state, 'racer', { x: 50, y }, Math.PI);
    fly(state, 0.5);
    expect(state).toMatchObject({ score: 50 * nearMisses, downTicks: 0, counts: { nearMisses } });
  });

  it('gives nothing for a crash after one turn is held for 8 s, until the plane is steered', () => {
    const state = emptySky();
    fly(state, 8);
    expect(crash(state)).toEqual([]);
    expect(state).toMatchObject({ score: 80, missiles: [] });
    fly(state, TICK_SECONDS, holding(0.001));
    expect(crash(state)).toEqual([200]);
  });

  it('rises with time and stars', () => {
    const state = withPower('star');
    fly(state, 2);
    expect(state.score).toBe(120);
  });
});

describe('a hit', () => {
  it('ends the run after one slow second', () => {
    const state = emptySky();
    addMissile(state, 'dart', { x: 10, y: 0 }, Math.PI);
    const simulation = new Simulation(rules, state, holding(0));
    let frames = 0;
    for (; !state.isOver; frames++) simulation.advance(1 / 60);
    expect(frames / 60).toBeCloseTo(1, 1);
  });

  it('takes a shield instead, once', () => {
    const state = withPower('shield');
    addMissile(state, 'dart', { x: 100, y: 0 }, Math.PI);
    addMissile(state, 'dart', { x: 400, y: 0 }, Math.PI);
    const kinds = fly(state, 2).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === 'blocked' || kind === 'down')).toEqual([
      'blocked',
      'down',
    ]);
  });

  it('goes to the flares while they burn', () => {
    const state = withPower('flares');
    addMissile(state, 'racer', { x: -100, y: 400 }, -Math.PI / 2);
    const [collision] = ofKind(fly(state, 2), 'collision');
    expect(distanceBetween(collision, state.flares)).toBeLessThan(REACH.collision);
  });

  it('cannot come from a dart behind a boost', () => {
    const state = withPower('boost');
    addMissile(state, 'dart', { x: -140, y: 0 }, 0);
    fly(state, 4);
    expect(distanceBetween(state.missiles[0], state.plane)).toBeGreaterThan(200);
  });
});

it('wins after three skies, and goes on in overtime', () => {
  const state = start();
  const events = fly(state, 153, immortal(0));
  expect(ofKind(events, 'newSky')).toHaveLength(2);
  expect(state).toMatchObject({ hasWon: true, isOver: false, offer: { kind: OVERTIME } });
  expect(ofKind(fly(state, 60, immortal(0, OVERTIME)), 'launch').length).toBeGreaterThan(30);
  expect(state).toMatchObject({ hasWon: true, offer: null, counts: { seconds: 213 } });
});
