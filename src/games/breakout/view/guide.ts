import { createBuilders } from '../../../contract/builders';
import type { Guide, GuideEntry } from '../../../contract/presentation';
import { drawBadge } from '../../../engine/render/badge';
import { at } from '../../../engine/sim/list';
import { HAZARD_KINDS } from '../content/attacks';
import { BRICK_KINDS, BRICKS, type BrickKind } from '../content/bricks';
import { PAIR_IDS, PAIRS, type PairId } from '../content/pairs';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { t, type Key } from '../text/index';
import { PERK_BADGES, PICKUP_BADGES } from './badges';
import { HAZARD_SPRITES } from './hazards-view';
import { describePair, describePerk } from './perks-view';
import { drawCell, MOVER_SPRITES } from './pictures';

const { guideEntry } = createBuilders<Key, never>(t);

function brickPicture(kind: BrickKind): GuideEntry['draw'] {
  const cell = at(Object.keys(BRICKS[kind].cells), 0);
  return (painter) => drawCell(painter, cell, 0, 0);
}

function pairEntry(id: PairId): GuideEntry {
  const [first, second] = PAIRS[id].perks;
  return {
    name: t(`pair.${id}.name`),
    description: describePair(id),
    draw(painter) {
      drawBadge(painter, PERK_BADGES[first], -10, -8, 0.85);
      drawBadge(painter, PERK_BADGES[second], 10, 8, 0.85);
    },
  };
}

export function createGuide(): Guide {
  return {
    steps: [
      t('guide.step.move'),
      t('guide.step.aim'),
      t('guide.step.combo'),
      t('guide.step.stars'),
      t('guide.step.boss'),
      t('guide.step.perks'),
    ],
    keys: [t('guide.keys.move'), t('guide.keys.serve')],
    sections: [
      {
        title: t('guide.bricks'),
        entries: BRICK_KINDS.map((kind) => guideEntry(`brick.${kind}`, brickPicture(kind))),
      },
      {
        title: t('guide.movers'),
        entries: [
          guideEntry('mover.slide', MOVER_SPRITES.right),
          guideEntry('mover.descent', MOVER_SPRITES.descent),
        ],
      },
      {
        title: t('guide.hazards'),
        entries: HAZARD_KINDS.map((kind) => guideEntry(`hazard.${kind}`, HAZARD_SPRITES[kind])),
      },
      {
        title: t('guide.pickups'),
        entries: PICKUP_IDS.map((id) => guideEntry(`pickup.${id}`, PICKUP_BADGES[id])),
      },
      {
        title: t('guide.perks'),
        entries: PERK_IDS.map((id) => ({
          ...guideEntry(`perk.${id}`, PERK_BADGES[id]),
          description: describePerk(id),
        })),
      },
      { title: t('guide.pairs'), entries: PAIR_IDS.map(pairEntry) },
    ],
  };
}
