import { createBuilders } from '../../../contract/builders';
import type { Guide, GuideEntry } from '../../../contract/presentation';
import { drawBadge, type Badge } from '../../../engine/render/badge';
import { at } from '../../../engine/sim/list';
import { BRICK_KINDS, BRICKS, type BrickKind } from '../content/bricks';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { levelKit } from '../level-kit';
import { SCORE } from '../rules/tuning';
import { t, type Key } from '../text/index';
import { PERK_BADGES, PICKUP_BADGES } from './badges';

const { guideEntry } = createBuilders<Key, never>(t);

function brickPicture(kind: BrickKind): GuideEntry['draw'] {
  const cell = at(Object.keys(BRICKS[kind].cells), 0);
  return (painter) => levelKit.drawCell(painter, cell, 0, 0);
}

function badgePicture(badge: Badge): GuideEntry['draw'] {
  return (painter) => drawBadge(painter, badge, 0, 0, 1.1);
}

export function createGuide(): Guide {
  return {
    steps: [
      t('guide.step.move'),
      t('guide.step.aim'),
      t('guide.step.combo', { multiplier: SCORE.maxMultiplier }),
      t('guide.step.stars'),
    ],
    keys: [t('guide.keys.move'), t('guide.keys.serve')],
    sections: [
      {
        title: t('guide.bricks'),
        entries: BRICK_KINDS.map((kind) => guideEntry(`brick.${kind}`, brickPicture(kind))),
      },
      {
        title: t('guide.pickups'),
        entries: PICKUP_IDS.map((id) =>
          guideEntry(`pickup.${id}`, badgePicture(PICKUP_BADGES[id])),
        ),
      },
      {
        title: t('guide.perks'),
        entries: PERK_IDS.map((id) => guideEntry(`perk.${id}`, badgePicture(PERK_BADGES[id]))),
      },
    ],
  };
}
