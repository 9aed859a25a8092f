import { createBuilders } from '../../../contract/builders';
import type { Guide, GuideEntry } from '../../../contract/presentation';
import { drawBadge } from '../../../engine/render/badge';
import { paintMissile } from '../../../engine/render/missile';
import { paintOutline } from '../../../engine/render/outline';
import type { Painter } from '../../../engine/render/painter';
import { createMissile } from '../../../engine/sim/homing';
import { randomStream } from '../../../engine/sim/random';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../content/enemies';
import { PICKUP_KINDS, type PickupKind } from '../content/pickups';
import { JUMP_SYMBOL } from '../controls/draw';
import { createOutline } from '../rules/rocks';
import { LIVES } from '../rules/tuning';
import { t } from '../text';
import { ENEMY_CRAFT } from './craft';
import { BADGES } from './pickups';
import { chooseRockStyle } from './rocks';

const { guideEntry } = createBuilders(t);

const LARGEST_RADIUS = 26;

function drawRock(painter: Painter): void {
  const outline = createOutline(randomStream(4), 'medium');
  painter.place(0, 0, 0, LARGEST_RADIUS / outline.radius);
  chooseRockStyle(painter, 1);
  paintOutline(painter, outline);
}

function drawJump(painter: Painter): void {
  painter.strokeWith('violet', 2);
  painter.ring(0, 0, LARGEST_RADIUS);
  painter.stamp(JUMP_SYMBOL, 0, 0);
}

function drawEnemyMissile(painter: Painter): void {
  painter.place(0, 0, -0.6);
  paintMissile(painter, createMissile({ x: 0, y: 0 }, 0, 12), 'rose');
}

function enemyEntry(kind: EnemyKind): GuideEntry {
  const scale = Math.min(1, LARGEST_RADIUS / ENEMIES[kind].hull.radius);
  return guideEntry(`enemy.${kind}`, (painter) => painter.stamp(ENEMY_CRAFT[kind], 0, 0, 1, scale));
}

function pickupEntry(kind: PickupKind): GuideEntry {
  return guideEntry(`pickup.${kind}`, (painter) => drawBadge(painter, BADGES[kind], 0, 0));
}

export function createGuide(): Guide {
  return {
    steps: [
      t('guide.step.thumbs'),
      t('guide.step.rounds'),
      t('guide.step.wrap'),
      t('guide.step.lives', { points: LIVES.pointsForExtra }),
    ],
    keys: [t('guide.keys.fly'), t('guide.keys.fire'), t('guide.keys.mouse'), t('guide.keys.coop')],
    sections: [
      {
        title: t('guide.section.basics'),
        entries: [guideEntry('guide.rock', drawRock), guideEntry('guide.jump', drawJump)],
      },
      {
        title: t('guide.section.enemies'),
        entries: [
          ...ENEMY_KINDS.map(enemyEntry),
          guideEntry('guide.enemyMissile', drawEnemyMissile),
        ],
      },
      { title: t('guide.section.pickups'), entries: PICKUP_KINDS.map(pickupEntry) },
    ],
  };
}
