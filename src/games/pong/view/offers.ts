import type { Offer } from '../../../contract/offers';
import type { Item, OfferCard, OfferSheet, Upgrades } from '../../../contract/presentation';
import { PERKS, type PerkId } from '../content/perks';
import { RIVAL_IDS } from '../content/opponents';
import { DECLINE, perkAt, rivalAt } from '../rules/ladder';
import type { State } from '../rules/state';
import { t } from '../text';
import { playerName } from './summary';

function describePerk(id: PerkId): Item {
  return {
    name: t(`perk.${id}.name`),
    description: t(`perk.${id}.description`),
    badge: PERKS[id].badge,
  };
}

function describeChoice(state: State, id: string): OfferCard {
  if (id === DECLINE) return { id, name: t('offer.decline'), isMinor: true };
  const offered = describePerk(perkAt(state.rung));
  const held = state.paddles[0].perks.find((perk) => perk === id);
  if (!held) return { ...offered, id };
  const { name, description = '' } = describePerk(held);
  return { ...offered, id, note: t('offer.replaces', { power: name, description }) };
}

function describeOffer(state: State, { choices }: Offer): OfferSheet {
  return {
    title: t('offer.title', { opponent: playerName(state, 1) }),
    detail: t('offer.next', { opponent: t(`opponent.${rivalAt(state.rung + 1)}.name`) }),
    rungsBeaten: state.rung % RIVAL_IDS.length,
    cards: choices.map((id) => describeChoice(state, id)),
  };
}

export const upgrades: Upgrades<State> = {
  describeOffer,
  held: (state) => state.paddles[0].perks.map(describePerk),
};
