// The words of the upgrade sheets, and the lesson's.
import type { Offer } from '../../../contract/offers';
import type { Item, OfferCard, OfferSheet, Upgrades } from '../../../contract/presentation';
import { at } from '../../../engine/sim/list';
import { PAIRS, UPGRADES, type UpgradeId } from '../content/upgrades';
import { hasFreeSlot, KEEP, levelOf } from '../rules/choices';
import { SKIP } from '../rules/lesson';
import type { Ship, State } from '../rules/state';
import { BUILD } from '../rules/tuning';
import { t } from '../text';
import { paintSprite, seatColor, shipSprite } from './craft';

const nameOf = (id: UpgradeId): string => t(`upgrade.${id}.name`);

function describe(id: UpgradeId, level: number): Item {
  return {
    name: level > 1 ? t('offer.level', { name: nameOf(id), level }) : nameOf(id),
    description: t(`upgrade.${id}.description`),
    badge: UPGRADES[id].badge,
  };
}

function noteOn(ship: Ship, id: UpgradeId): string | undefined {
  if (levelOf(ship, id) > 0) return t('offer.raises');
  if (!hasFreeSlot(ship)) return t('offer.replaces');
  const partners = PAIRS.filter((pair) => pair.includes(id)).flat();
  const partner = partners.find((other) => levelOf(ship, other) > 0);
  return partner && t('offer.pairs', { name: nameOf(partner) });
}

function describeSwap(ship: Ship, incoming: UpgradeId): OfferSheet {
  const cards = ship.upgrades.map(({ id, level }): OfferCard => ({
    id,
    name: describe(id, level).name,
    badge: UPGRADES[id].badge,
    isMinor: true,
  }));
  return {
    title: t('offer.swap.title'),
    detail: t('offer.swap.detail', { name: nameOf(incoming) }),
    cards: [...cards, { id: KEEP, name: t('offer.swap.keep'), isMinor: true }],
  };
}

function pickerOf(ship: Ship, seat: number): OfferSheet['picker'] {
  return {
    color: seatColor(seat),
    draw: (painter) => paintSprite(painter, shipSprite(ship, seat)),
  };
}

function describeOffer(
  { ships, lesson, swapFor }: State,
  { choices, seat = 0 }: Offer,
): OfferSheet {
  if (lesson)
    return {
      title: t(`lesson.${lesson}`),
      cards: [{ id: SKIP, name: t('lesson.skip'), isMinor: true }],
    };
  const ship = at(ships, seat);
  const picker = ships.length > 1 ? pickerOf(ship, seat) : undefined;
  if (swapFor) return { ...describeSwap(ship, swapFor), picker };
  return {
    picker,
    title: ships.length > 1 ? t('offer.seatTitle', { player: seat + 1 }) : t('offer.title'),
    detail: t('offer.slots', { used: ship.upgrades.length, slots: BUILD.slots }),
    cards: (choices as UpgradeId[]).map((id) => ({
      id,
      ...describe(id, levelOf(ship, id) + 1),
      note: noteOn(ship, id),
    })),
  };
}

function held({ ships }: State): Item[] {
  return ships.flatMap(({ upgrades }, seat) =>
    upgrades.map(({ id, level }) => {
      const item = describe(id, level);
      return ships.length > 1
        ? { ...item, name: t('offer.seatItem', { player: seat + 1, name: item.name }) }
        : item;
    }),
  );
}

export const upgrades: Upgrades<State> = { describeOffer, held };
