import { createBuilders } from '../../../contract/builders';
import type { Guide } from '../../../contract/presentation';
import type { Painter } from '../../../engine/render/painter';
import { COURT_IDS } from '../content/courts';
import { PERK_IDS, PERKS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { t } from '../text';
import { tileOf } from './held-powers';
import { PaddleShape } from './paddle-shape';
import { PICKUP_BADGES } from './pickups';
import { drawCourt } from './pictures';

const { guideEntry } = createBuilders(t);

/** A paddle, and a ball that has flown along a path of SVG data to (24, y). */
function drawShot(painter: Painter, path: string, y: number): void {
  painter.place(-23, 0, 0, 0.65);
  new PaddleShape(0, 32).draw(painter, 'sky');
  painter.world();
  painter.strokeWith('sky', 2, 0.6);
  painter.context.stroke(new Path2D(path));
  painter.fillWith('ink');
  painter.disc(24, y, 5);
}

export function createGuide(): Guide {
  const shots = [
    guideEntry('shot.angle', (painter) =>
      drawShot(painter, 'M-15-16-6-29M-15 0H24M-15 16-6 29', 0),
    ),
    guideEntry('shot.spin', (painter) =>
      drawShot(painter, 'M-15 4Q16 4 24-22M-27-26l4-4 4 4', -22),
    ),
    guideEntry('shot.smash', (painter) =>
      drawShot(painter, 'M-13-8l6 8-6 8M-4-8l6 8-6 8M6 0H24', 0),
    ),
    guideEntry('shot.counter', (painter) =>
      drawShot(painter, 'M26-22-15 0 24 16M2 1l6 9-10 3', 16),
    ),
  ];
  const courts = COURT_IDS.map((id) =>
    guideEntry(`court.${id}`, (painter) => drawCourt(painter, id, 64)),
  );
  const perks = PERK_IDS.map((id) => guideEntry(`perk.${id}`, tileOf(PERKS[id].badge)));
  const pickups = PICKUP_IDS.map((id) => guideEntry(`pickup.${id}`, PICKUP_BADGES[id]));
  return {
    steps: [
      t('guide.step.move'),
      t('guide.step.smash'),
      t('guide.step.speed'),
      t('guide.step.ladder'),
      t('guide.step.versus'),
      t('guide.step.pickups'),
    ],
    keys: [
      t('guide.keys.sideways'),
      t('guide.keys.upright'),
      t('guide.keys.smash'),
      t('guide.keys.versus'),
      t('guide.keys.mouse'),
    ],
    sections: [
      { title: t('guide.shots'), entries: shots },
      { title: t('guide.courts'), entries: courts },
      { title: t('guide.perks'), entries: perks },
      { title: t('guide.pickups'), entries: pickups },
    ],
  };
}
