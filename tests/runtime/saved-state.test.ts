import * as v from 'valibot';
import { expect, it } from 'vitest';
import { restoreState, saveState } from '../../src/runtime/saved-state';

/** Version 1 had `balls`, version 2 had `spares`, and version 3 has `lives`. */
const rules = {
  schema: v.object({ lives: v.pipe(v.number(), v.finite()) }),
  migrations: [({ balls }) => ({ spares: balls.length }), ({ spares }) => ({ lives: spares + 1 })],
};

it('saves at the present version, and restores what it saved', () => {
  const saved = saveState(rules, { lives: 3 });
  expect(saved.version).toBe(3);
  expect(restoreState(rules, saved)).toEqual({ lives: 3 });
});

it('refuses to save a state that could not be opened again', () => {
  expect(() => saveState(rules, { lives: Infinity })).toThrow(v.ValiError);
});

it.each([
  [1, '{"balls":[0,0]}'],
  [2, '{"spares":2}'],
])('takes version %i through each later migration, in order', (version, state) => {
  expect(restoreState(rules, { version, state })).toEqual({ lives: 3 });
});

it.each(['{"lives":3}', 'not even JSON'])('never calls a newer state damaged: %s', (state) => {
  expect(restoreState(rules, { version: 4, state })).toBe('newer');
});

it.each([
  ['is cut short', 3, '{"lives":'],
  ['is no object', 3, 'null'],
  ['has a wrong member', 3, '{"lives":"3"}'],
  ['makes a migration throw', 1, '{}'],
  ['migrates to nonsense', 2, '{}'],
])('calls a state damaged if it %s', (_, version, state) => {
  expect(restoreState(rules, { version, state })).toBe('damaged');
});
