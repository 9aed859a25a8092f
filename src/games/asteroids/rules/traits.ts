// A ship's traits: those of its model, upgrades and running powers, added up.
import { idsOf } from '../../../engine/sim/list';
import { memoize } from '../../../engine/sim/memoize';
import { POWER_IDS, POWERS } from '../content/pickups';
import { MODELS } from '../content/ships';
import { BASE_TRAITS, type Gain, type Traits } from '../content/traits';
import { UPGRADES } from '../content/upgrades';
import type { Ship } from './state';

function add(traits: Traits, gain: Gain = {}, times = 1): void {
  for (const trait of idsOf(gain as Traits)) traits[trait] += (gain[trait] ?? 0) * times;
}

/** Asked for many times a tick. A ship's list of upgrades is replaced and never changed, so it is the key. */
const traitsWith = memoize((upgrades: Ship['upgrades'], model: Ship['model']): Traits => {
  const traits = { ...BASE_TRAITS };
  add(traits, MODELS[model].gain);
  for (const { id, level } of upgrades) add(traits, UPGRADES[id].gain, level);
  return traits;
});

/** Without powers. */
export function traitsOf({ model, upgrades }: Ship): Readonly<Traits> {
  return traitsWith(upgrades, model);
}

/** With powers, which change only the ship's own gun. */
export function gunOf(ship: Ship): Readonly<Traits> {
  let gun = traitsOf(ship);
  for (const power of POWER_IDS) {
    if (ship.powerTicks[power] === 0) continue;
    gun = { ...gun };
    add(gun, POWERS[power].gain);
  }
  return gun;
}
