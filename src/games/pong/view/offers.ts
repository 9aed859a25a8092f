import type { Offer } from '../../../contract/offers';
import type { Item, OfferCard, OfferSheet, Upgrades } from '../../../contract/presentation';
import { PERKS, type PerkId } from '../content/perks';
import { RIVAL_IDS } from '../content/opponents';
import { DECLINE, perkAt } from '../rules/ladder';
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
  const held = state.paddles[0].perks.find((perk) => perk === id);
  if (held)
    return {
      ...describePerk(held),
      id,
      name: t('offer.replace', { power: describePerk(held).name }),
    };
  const { badge } = PERKS[perkAt(state.rung)];
  return { id, name: t('offer.take'), description: t('offer.room'), badge };
}

function describeOffer(state: State, { choices }: Offer): OfferSheet {
  const { name, description } = describePerk(perkAt(state.rung));
  return {
    title: t('offer.title', { opponent: playerName(state, 1), power: name }),
    detail: description,
    rungsBeaten: state.rung % RIVAL_IDS.length,
    cards: choices.map((id) => describeChoice(state, id)),
  };
}

export const upgrades: Upgrades<State> = {
  describeOffer,
  held: (state) => state.paddles[0].perks.map(describePerk),
};
