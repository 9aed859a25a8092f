import { expect, it } from 'vitest';
import { career } from '../../../src/games/breakout/career';
import { PERK_IDS, PERKS } from '../../../src/games/breakout/content/perks';
import { rules } from '../../../src/games/breakout/rules/index';
import { offerPerks } from '../../../src/games/breakout/rules/perks';
import { finishLevel, SCREENS } from './support';

const startEndless = (more = {}) =>
  rules.create({ mode: 'endless', seed: 1, options: {}, screen: SCREENS.phone, ...more });

function offeredAt(rank?: number) {
  const state = startEndless({ rank });
  const offered = new Set<string>();
  for (state.seed = 0; state.seed < 200; state.seed++) {
    offerPerks(state, []);
    for (const choice of state.offer!.choices) offered.add(choice);
  }
  return PERK_IDS.filter((id) => offered.has(id));
}

it('offers a perk only from the rank that opens it', () => {
  expect(offeredAt(1)).toHaveLength(28);
  expect(offeredAt(4)).not.toContain('miner');
  expect(offeredAt(5)).toContain('miner');
  expect(offeredAt(undefined)).toEqual(PERK_IDS);
});

it('locks none of the first release’s perks, and names each that it does lock', () => {
  expect(PERK_IDS.slice(0, 14).filter((id) => PERKS[id].rank)).toEqual([]);
  expect(career.unlocks).toHaveLength(12);
  expect(career.unlocks!.find(({ rank }) => rank === 5)!.name()).toBe('Miner perk in Breakout');
});

it('counts perks at tier III, and levels cleared on Fierce', () => {
  const [normal, fierce] = [startEndless(), startEndless({ options: { difficulty: 'fierce' } })];
  Object.assign(fierce.perks, { broad: 3, calm: 2 });
  for (const state of [normal, fierce]) finishLevel(state);
  expect(rules.stats(fierce)).toMatchObject({ topPerks: 1, fierceLevels: 1 });
  expect(rules.stats(normal)).not.toHaveProperty('fierceLevels');
});
