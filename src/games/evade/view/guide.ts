import { createBuilders } from '../../../contract/builders';
import type { Guide } from '../../../contract/presentation';
import { idsOf } from '../../../engine/sim/list';
import { MISSILE_IDS } from '../content/missiles';
import { t } from '../text';
import { MISSILE_SPRITES, PICKUP_SPRITES } from './art';

const { guideEntry } = createBuilders(t);

export function createGuide(): Guide {
  const missiles = MISSILE_IDS.map((id) => guideEntry(`missile.${id}`, MISSILE_SPRITES[id]));
  const pickups = idsOf(PICKUP_SPRITES).map((id) => guideEntry(`pickup.${id}`, PICKUP_SPRITES[id]));
  return {
    steps: [t('guide.steer'), t('guide.dodge'), t('guide.score'), t('guide.win')],
    keys: [t('guide.keys'), t('guide.mouse')],
    sections: [
      { title: t('guide.missiles'), entries: missiles },
      { title: t('guide.pickups'), entries: pickups },
    ],
  };
}
