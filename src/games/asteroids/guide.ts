import { drawBadge } from '../../engine/render/badge';
import { paintMissile } from '../../engine/render/missile';
import { paintOutline } from '../../engine/render/outline';
import type { Painter } from '../../engine/render/painter';
import { createMissile } from '../../engine/sim/homing';
import { randomStream } from '../../engine/sim/random';
import type { Guide, GuideEntry } from '../game';
import { JUMP_SYMBOL } from './controls/draw';
import { ENEMY_HULLS } from './rules/hulls';
import { createOutline } from './rules/rocks';
import { ENEMY_KINDS, PICKUP_KINDS } from './rules/state';
import { TEXT } from './text';
import { ENEMY_CRAFT } from './view/craft';
import { BADGES } from './view/pickups';
import { chooseRockStyle } from './view/rocks';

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

const enemies = ENEMY_KINDS.map((kind): GuideEntry => ({
  ...TEXT.enemies[kind],
  draw: (painter) =>
    painter.stamp(
      ENEMY_CRAFT[kind],
      0,
      0,
      1,
      Math.min(1, LARGEST_RADIUS / ENEMY_HULLS[kind].radius),
    ),
}));

const pickups = PICKUP_KINDS.map((kind): GuideEntry => ({
  ...TEXT.pickups[kind],
  draw: (painter) => drawBadge(painter, BADGES[kind], 0, 0),
}));

const { guide } = TEXT;

export const GUIDE: Guide = {
  steps: guide.steps,
  sections: [
    {
      title: guide.basics,
      entries: [
        { ...guide.rock, draw: drawRock },
        { ...guide.jump, draw: drawJump },
      ],
    },
    { title: guide.enemies, entries: [...enemies, { ...guide.missile, draw: drawEnemyMissile }] },
    { title: guide.pickups, entries: pickups },
  ],
};
