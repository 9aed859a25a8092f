// The upgrade that each player picks after a round.
import { drawChoices, OVERTIME, type Offer } from '../../../contract/offers';
import { isOpenAt } from '../../../contract/rank';
import { at } from '../../../engine/sim/list';
import { UPGRADE_IDS, UPGRADES, type UpgradeId } from '../content/upgrades';
import type { Event } from './events';
import type { Ship, State } from './state';
import { BUILD } from './tuning';
import { waveStream } from './waves';

export const UPGRADE_OFFER = 'upgrade';
/** With every slot taken, a new upgrade asks which to replace, and takes over its level. */
export const SWAP_OFFER = 'swap';
export const KEEP = 'keep';

export function levelOf({ upgrades }: Ship, id: string): number {
  return upgrades.find((held) => held.id === id)?.level ?? 0;
}

export function hasFreeSlot({ upgrades }: Ship): boolean {
  return upgrades.length < BUILD.slots;
}

/** Some of the three raise what is held: one while there is a free slot, and two after that. */
export function offerUpgrade(state: State, seat: number): void {
  const ship = at(state.ships, seat);
  const source = waveStream(state, 'offer', seat);
  const raisable = ship.upgrades.filter(({ level }) => level < BUILD.mostLevel).map(({ id }) => id);
  const unheld = UPGRADE_IDS.filter(
    (id) => levelOf(ship, id) === 0 && isOpenAt(UPGRADES[id], state.rank),
  );
  const raises = drawChoices(source, raisable, hasFreeSlot(ship) ? 1 : 2);
  const choices = [...raises, ...drawChoices(source, unheld, BUILD.choices - raises.length)];
  state.offer = { kind: UPGRADE_OFFER, choices, seat };
}

function fit(ship: Ship, id: UpgradeId): void {
  ship.upgrades =
    levelOf(ship, id) === 0
      ? [...ship.upgrades, { id, level: 1 }]
      : ship.upgrades.map((held) => (held.id === id ? { id, level: held.level + 1 } : held));
}

export function takeUpgrade(
  state: State,
  { kind, seat = 0 }: Offer,
  choice: string,
  events: Event[],
): void {
  if (kind === OVERTIME) return offerUpgrade(state, 0);
  const ship = at(state.ships, seat);
  const id = state.swapFor ?? UPGRADE_IDS.find((each) => each === choice);
  state.swapFor = null;
  if (id && kind === UPGRADE_OFFER && levelOf(ship, id) === 0 && !hasFreeSlot(ship)) {
    state.swapFor = id;
    state.offer = {
      kind: SWAP_OFFER,
      choices: [...ship.upgrades.map((held) => held.id), KEEP],
      seat,
    };
    return;
  }
  if (id && choice !== KEEP) {
    if (kind === UPGRADE_OFFER) fit(ship, id);
    else ship.upgrades = ship.upgrades.map((held) => (held.id === choice ? { ...held, id } : held));
    state.counts.upgrades++;
    events.push({ kind: 'upgraded', at: ship, id });
  }
  if (seat + 1 < state.ships.length) offerUpgrade(state, seat + 1);
}
