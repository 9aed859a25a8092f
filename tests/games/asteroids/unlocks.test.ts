import { expect, it } from 'vitest';
import { career } from '../../../src/games/asteroids/career';
import { rules } from '../../../src/games/asteroids/rules';
import { offerUpgrade } from '../../../src/games/asteroids/rules/choices';
import { PHONE, startRun } from './support';

function offeredAt(rank?: number) {
  const state = rules.create({ mode: 'arcade', seed: 1, options: {}, screen: PHONE, rank });
  const offers = Array.from({ length: 200 }, (_, seed) => {
    offerUpgrade(Object.assign(state, { seed }), 0);
    return state.offer.choices;
  });
  return new Set(offers.flat());
}

it('offers 20 upgrades at rank 1, more with rank, and all in a run with no rank', () => {
  const counts = [1, 4, 5, 11, 13, 17, 19, undefined].map((rank) => offeredAt(rank).size);
  expect(counts).toEqual([20, 20, 22, 24, 26, 28, 30, 30]);
});

it('names the very upgrades that a rank opens', () => {
  const before = offeredAt(4);
  expect([...offeredAt(5)].filter((id) => !before.has(id)).toSorted()).toEqual(['frost', 'nova']);
  const names = career.unlocks.filter(({ rank }) => rank === 5).map(({ name }) => name());
  expect(names).toEqual(['Frost ship upgrade', 'Nova ship upgrade']);
});

it('counts a ship’s rounds only in Arcade', () => {
  const roundsIn = (mode) => rules.stats(startRun(mode, 1, PHONE, { ship: 'wasp' })).waspRound;
  expect(['arcade', 'coop'].map(roundsIn)).toEqual([1, 0]);
});
