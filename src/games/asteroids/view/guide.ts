import { createBuilders } from '../../../contract/builders';
import type { Guide, GuideEntry } from '../../../contract/presentation';
import { paintMissile } from '../../../engine/render/missile';
import type { Painter } from '../../../engine/render/painter';
import { createMissile } from '../../../engine/sim/homing';
import { at, idsOf } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { randomStream } from '../../../engine/sim/random';
import { BOSSES, type BossKind } from '../content/bosses';
import { ENEMIES, type NamedKind } from '../content/enemies';
import { HAZARDS } from '../content/hazards';
import { PICKUP_KINDS } from '../content/pickups';
import { RAIDERS } from '../content/raiders';
import { MATERIAL_IDS, MATERIALS, type Material } from '../content/rocks';
import { MODEL_IDS, MODELS } from '../content/ships';
import { BASE_TRAITS } from '../content/traits';
import { UPGRADE_IDS } from '../content/upgrades';
import { drawJumpSymbol } from '../controls/draw';
import { createOutline } from '../rules/rocks';
import { BOSS, BUILD, GUN } from '../rules/tuning';
import { t } from '../text';
import { PICKUP_BADGES, UPGRADE_BADGES } from './badges';
import { createShipSprite, ENEMY_CRAFT } from './craft';
import { paintShutCore } from './enemies';
import { paintRock } from './rocks';

const { guideEntry } = createBuilders(t);

const LARGEST_RADIUS = 26;

/** A ship and its fire, for the game's page. The shots are as dense and as long as they are in play. */
export function drawModel(painter: Painter, value: string): void {
  const model = MODEL_IDS.find((id) => id === value) ?? 'dart';
  const { fireRate = 0, shotSpeed = 0, spreadPairs = 0 } = MODELS[model].gain;
  const gap = 13 / (BASE_TRAITS.fireRate + fireRate);
  painter.stamp(createShipSprite({ model, upgrades: [] }, 0), -20, 0);
  painter.strokeWith('mint', 2.2);
  for (let side = -spreadPairs; side <= spreadPairs; side++) {
    painter.place(-8, 0, side * GUN.spreadAngle * 1.5);
    for (let x = 20; x < 48; x += gap) painter.line(x, 0, x + 4 + shotSpeed * 12, 0);
  }
}

function drawRock(painter: Painter, material: Material): void {
  const outline = createOutline(randomStream(4 + MATERIAL_IDS.indexOf(material)), 'medium');
  painter.place(0, 0, 0, LARGEST_RADIUS / outline.radius);
  paintRock(painter, { outline, material, health: MATERIALS[material].health });
}

function drawJump(painter: Painter): void {
  painter.strokeWith('violet', 2);
  painter.ring(0, 0, LARGEST_RADIUS);
  drawJumpSymbol(painter, 0, 0, 1);
}

function drawGale(painter: Painter): void {
  painter.strokeWith('dim', 2);
  for (const y of [-14, 0, 14]) painter.line(-20 + y / 2, y + 4, 18 + y / 2, y - 4);
}

function drawEnemyMissile(painter: Painter): void {
  painter.place(0, 0, -0.6);
  paintMissile(painter, createMissile({ x: 0, y: 0 }, 0, 12), 'rose');
}

function drawBoss(painter: Painter, kind: BossKind): void {
  const { mountRadius, phases } = BOSSES[kind];
  const { parts } = at(phases, 0);
  const scale = 30 / (mountRadius + BOSS.partReach);
  for (const [index, part] of parts.entries()) {
    painter.place(0, 0, (index / parts.length) * FULL_TURN, scale);
    painter.stamp(ENEMY_CRAFT[part], mountRadius, 0);
  }
  painter.place(0, 0, 0, scale);
  painter.stamp(ENEMY_CRAFT[kind], 0, 0);
  paintShutCore(painter);
}

function enemyEntry(kind: NamedKind): GuideEntry {
  const scale = Math.min(1, LARGEST_RADIUS / ENEMIES[kind].hull.radius);
  return guideEntry(`enemy.${kind}`, (painter) => painter.stamp(ENEMY_CRAFT[kind], 0, 0, 1, scale));
}

export function createGuide(): Guide {
  const sections = {
    basics: [
      ...MATERIAL_IDS.map((id) => guideEntry(`rock.${id}`, (painter) => drawRock(painter, id))),
      guideEntry('guide.jump', drawJump),
    ],
    enemies: [
      ...idsOf(RAIDERS).map(enemyEntry),
      guideEntry('guide.enemyMissile', drawEnemyMissile),
    ],
    hazards: [...idsOf(HAZARDS).map(enemyEntry), guideEntry('enemy.gale', drawGale)],
    bosses: idsOf(BOSSES).map((id) =>
      guideEntry(`enemy.${id}`, (painter) => drawBoss(painter, id)),
    ),
    pickups: PICKUP_KINDS.map((id) => guideEntry(`pickup.${id}`, PICKUP_BADGES[id])),
    upgrades: UPGRADE_IDS.map((id) => guideEntry(`upgrade.${id}`, UPGRADE_BADGES[id])),
  };
  return {
    steps: [
      t('guide.step.thumbs'),
      t('guide.step.wrap'),
      t('guide.step.rounds'),
      t('guide.step.upgrades', { slots: BUILD.slots, levels: BUILD.mostLevel }),
      t('guide.step.chain'),
      t('guide.step.bosses'),
      t('guide.step.coop'),
    ],
    keys: [t('guide.keys.fly'), t('guide.keys.fire'), t('guide.keys.mouse'), t('guide.keys.coop')],
    sections: idsOf(sections).map((id) => ({
      title: t(`guide.section.${id}`),
      entries: sections[id],
    })),
  };
}
