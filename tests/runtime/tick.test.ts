import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FINISH, offerOvertime, OVERTIME } from '../../src/contract/offers';
import { INPUT_STEPS_PER_UNIT, quantise, runTick } from '../../src/runtime/tick';
import { rules } from './support';

it('rounds every number of an input, at any depth, and nothing else', () => {
  const input = [{ x: 0.30001, isOn: true, aim: undefined, none: null }, { axes: [0.1, -1e-9] }];
  quantise(input);
  expect(input).toEqual([
    { x: 307 / 1024, isOn: true, aim: undefined, none: null },
    { axes: [102 / 1024, 0] },
  ]);
});

it('moves a number by half a step at most, and never twice', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e4, max: 1e4, noNaN: true }), (x) => {
      const once = { x };
      quantise(once);
      expect(Math.abs(once.x - x)).toBeLessThanOrEqual(0.5 / INPUT_STEPS_PER_UNIT);
      const twice = JSON.parse(JSON.stringify(once));
      quantise(twice);
      expect(twice).toEqual(once);
    }),
  );
});

it('gives the rules the rounded input', () => {
  const events = [];
  runTick(rules, rules.create(), { events: [{ x: 0.50001 }] }, events);
  expect(events.at(-1)).toEqual({ x: 0.5 });
});

it('announces the start once, before the events of the first tick', () => {
  const state = rules.create();
  const events = [];
  for (const kind of ['a', 'b']) runTick(rules, state, { events: [{ kind }] }, events);
  expect(events.map(({ kind }) => kind)).toEqual(['runStart', 'a', 'b']);
});

it('counts the tick that ends a run as played, and none after it', () => {
  const state = rules.create();
  for (const input of [{}, { ends: true }, {}, {}]) runTick(rules, state, input, []);
  expect(state).toMatchObject({ tick: 4, playedTicks: 2 });
});

it.each([
  [FINISH, { isOver: true, offer: null, score: 0 }],
  [OVERTIME, { isOver: false, offer: null, score: 1 }],
  ['not on offer', { isOver: false, offer: { kind: OVERTIME }, score: 0 }],
])('takes "%s" as the pick after a win', (choice, after) => {
  const state = rules.create();
  offerOvertime(state);
  runTick(rules, state, {}, [], choice);
  expect(state).toMatchObject({ ...after, hasWon: true });
});
