import { describe, expect, it } from 'vitest';
import { TWIST_IDS, twistIdOf, TWISTS } from '../../../src/games/evade/content/twists';
import { daily } from '../../../src/games/evade/daily';
import { rules } from '../../../src/games/evade/rules';
import { addMissile } from '../../../src/games/evade/rules/missiles';
import { hud, skyOf } from '../../../src/games/evade/view/summary';
import { seedsOf } from '../../support/dailies';
import { fly, HELD_TURNS, holding, startDaily } from './support';

const seedOf = (id: string) => seedsOf(2027).find((seed) => twistIdOf(seed) === id)!;

/** Meets a missile at the start of each of these seconds, and no other. */
function flyHitAt(seconds: number[]) {
  const state = startDaily(seedOf('swarm'));
  const events = fly(state, 200, {
    read({ tick, plane }) {
      state.missiles.length = state.pickups.length = 0;
      if (seconds.includes(tick / 120)) addMissile(state, 'dart', plane, 0);
      return { turn: 0 };
    },
  });
  return { state, events, marks: daily.marks(rules.stats(state)) };
}

describe.each(TWIST_IDS)('%s', (id) => {
  const seed = seedOf(id);

  it('is flown in the sky that its card shows', () => {
    expect(skyOf(startDaily(seed))).toBe(daily.twist(seed).world);
  });

  it.each(HELD_TURNS)('gives no medal for holding a turn of %d', (turn) => {
    const state = startDaily(seed);
    fly(state, 200, holding(turn));
    expect(state.isOver).toBe(true);
    expect(state.score).toBeLessThan(TWISTS[id].targets[0]);
  });
});

it.each([
  ['pairs', 1.1, { missiles: [{ kind: 'dart' }, { kind: 'dart' }] }],
  ['hounds', 1.1, { missiles: [{ kind: 'hound' }], plane: { kind: 'moth' } }],
  ['race', 1, { plane: { y: expect.closeTo(-252) } }],
  ['stars', 2, { pickups: [{ kind: 'star' }, { kind: 'star' }] }],
])('%s has changed the flight after %d s', (id, seconds, expected) => {
  const state = startDaily(seedOf(id));
  fly(state, seconds);
  expect(state).toMatchObject(expected);
});

it('clears the sky when a life is lost', () => {
  const state = startDaily(seedOf('swarm'));
  addMissile(state, 'dart', state.plane, 0);
  addMissile(state, 'dart', { x: 300, y: 0 }, 0);
  fly(state, 0.5);
  expect(state).toMatchObject({ missiles: [], downTicks: 0 });
  expect(hud(state).lives).toBe(2);
});

it('ends at the win, with points for each spare life and no overtime', () => {
  const { state, events, marks } = flyHitAt([40]);
  expect(state).toMatchObject({ hasWon: true, isOver: true, offer: null, score: 1530 + 1000 });
  expect(events.map(({ kind }) => kind)).not.toContain('newSky');
  expect(marks).toEqual(['great', 'good', 'great', 'great', 'great']);
});

it('ends at the third hit', () => {
  const { state, marks } = flyHitAt([10, 20, 70]);
  expect(state).toMatchObject({ hasWon: false, isOver: true });
  expect(marks).toEqual(['good', 'great', 'bad', 'unreached', 'unreached']);
});
