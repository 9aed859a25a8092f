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
const SWAP_OFFER = 'swap';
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

function offerSwap(state: State, seat: number, incoming: UpgradeId): void {
  const held = at(state.ships, seat).upgrades.map(({ id }) => id);
  state.swapFor = incoming;
  state.offer = { kind: SWAP_OFFER, choices: [...held, KEEP], seat };
}

function swap(ship: Ship, outgoing: string, id: UpgradeId): void {
  ship.upgrades = ship.upgrades.map((held) => (held.id === outgoing ? { ...held, id } : held));
}

/** Takes a pick from any offer, and then asks the next player, if there is one. */
export function takeUpgrade(
  state: State,
  { kind, seat = 0 }: Offer,
  choice: string,
  events: Event[],
): void {
  // The win took the place of the last round's upgrade, so overtime opens with it.
  if (kind === OVERTIME) return offerUpgrade(state, 0);
  const ship = at(state.ships, seat);
  const id = state.swapFor ?? UPGRADE_IDS.find((each) => each === choice);
  state.swapFor = null;
  if (id && choice !== KEEP) {
    if (kind === SWAP_OFFER) swap(ship, choice, id);
    else if (levelOf(ship, id) > 0 || hasFreeSlot(ship)) fit(ship, id);
    else return offerSwap(state, seat, id);
    state.counts.upgrades++;
    events.push({ kind: 'upgraded', at: ship, id });
  }
  if (seat + 1 < state.ships.length) offerUpgrade(state, seat + 1);
}
