// Perks and pairs as the sheets and the guide name them.
import type { Offer } from '../../../contract/offers';
import type { Item, OfferCard, OfferSheet, Upgrades } from '../../../contract/presentation';
import { pairOf, PAIRS, type PairId } from '../content/pairs';
import { PERKS, type PerkId } from '../content/perks';
import { heldPairs, heldPerks, isPerk, REROLL, waitingPartner } from '../rules/perks';
import type { State } from '../rules/state';
import { PERK } from '../rules/tuning';
import { t, type Key } from '../text/index';

function priceOf(id: PerkId): string | undefined {
  return PERKS[id].price && t(`perk.${id}.price` as Key);
}

export function describePerk(id: PerkId): string {
  const benefit = t(`perk.${id}.description`);
  const price = priceOf(id);
  return price ? t('perk.withPrice', { benefit, price }) : benefit;
}

export function describePair(id: PairId): string {
  const [first, second] = PAIRS[id].perks;
  return t('guide.pair', {
    first: t(`perk.${first}.name`),
    second: t(`perk.${second}.name`),
    effect: t(`pair.${id}.description`),
  });
}

function perkItem(id: PerkId, tier: number): Item {
  const name = t('perk.withTier', { name: t(`perk.${id}.name`), tier });
  return { name, description: describePerk(id), badge: PERKS[id].badge };
}

/** Names the held perk that this one would pair with, and what the pair would give. */
function pairingNote(state: State, id: PerkId): string | undefined {
  const pair = pairOf(id);
  const partner = waitingPartner(state, id);
  if (!pair || !partner) return undefined;
  const effect = t(`pair.${pair}.description`);
  return t('offer.pairsWith', { name: t(`perk.${partner}.name`), effect });
}

function perkCard(state: State, id: PerkId): OfferCard {
  return {
    id,
    ...perkItem(id, state.perks[id] + 1),
    description: t(`perk.${id}.description`),
    drawback: priceOf(id),
    note: pairingNote(state, id),
  };
}

function describeOffer(state: State, { choices }: Offer): OfferSheet {
  const cards = choices.map((id): OfferCard => {
    if (isPerk(id)) return perkCard(state, id);
    const name = id === REROLL ? t('offer.reroll', { count: state.rerolls }) : t('offer.skip');
    return { id, name, isMinor: true };
  });
  const used = heldPerks(state).length;
  // A run from before there were slots may hold more.
  return { title: t('offer.title', { used, slots: Math.max(used, PERK.slots) }), cards };
}

export const upgrades: Upgrades<State> = {
  describeOffer,
  held: (state) => [
    ...heldPerks(state).map((id) => perkItem(id, state.perks[id])),
    ...heldPairs(state).map((id) => ({
      name: t(`pair.${id}.name`),
      description: describePair(id),
      badge: { symbol: 'M1 0a4 4 0 1 0 0 .1M7 0a4 4 0 1 0 0 .1', color: 'gold' as const },
    })),
  ],
};
