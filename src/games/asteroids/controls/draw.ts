import { STICK_RADIUS } from '../../../engine/input/thumbstick';
import type { Color } from '../../../engine/render/colors';
import type { Painter, Sprite } from '../../../engine/render/painter';
import { drawThumbstick } from '../../../engine/render/stick';
import { fitText } from '../../../engine/render/text';
import { jumpRechargeTicks } from '../rules/ships';
import type { Ship } from '../rules/state';
import type { Scheme } from '../schemes';
import { t } from '../text';
import { JUMP_RADIUS, type TouchLayout } from './layout';

const LABEL = { pixels: 14, width: 56 };

/** A sprite has the field's resolution, which is coarser than the screen's: so paint large, and shrink. */
const SYMBOL_ZOOM = 2.5;

function symbol(path: string): Sprite {
  return {
    width: 32 * SYMBOL_ZOOM,
    height: 32 * SYMBOL_ZOOM,
    paint(context, palette) {
      context.scale(SYMBOL_ZOOM, SYMBOL_ZOOM);
      context.strokeStyle = palette.ink;
      context.lineWidth = 2;
      context.stroke(new Path2D(path));
    },
  };
}

const JUMP_SYMBOL = symbol('M0-12Q1-1 12 0 1 1 0 12-1 1-12 0-1-1 0-12z');
const FIRE_SYMBOL = symbol('M0-13v7M0 13V6M-13 0h7M13 0H6M0-9a9 9 0 1 0 .01 0');

export function drawSticks(
  painter: Painter,
  layout: TouchLayout,
  scheme: Scheme,
  color: Color,
): void {
  const { move, action } = layout;
  drawThumbstick(painter, move, color);
  if (!action) return;
  const { x, y } = action.home;
  if (scheme === 'twin') {
    drawThumbstick(painter, action, color);
  } else {
    painter.fillWith(color, action.isHeld ? 0.45 : 0.2);
    painter.disc(x, y, STICK_RADIUS * 0.8);
  }
  if (!action.isHeld) painter.stamp(FIRE_SYMBOL, x, y, 0.55, 1 / SYMBOL_ZOOM);
}

export function drawJumpSymbol(painter: Painter, x: number, y: number, alpha: number): void {
  painter.stamp(JUMP_SYMBOL, x, y, alpha, 1 / SYMBOL_ZOOM);
}

/** Its ring fills as hyperspace charges. */
export function drawJumpButton(painter: Painter, { jump }: TouchLayout, ship: Ship): void {
  const { x, y } = jump.centre;
  const isReady = ship.jumpCooldownTicks === 0;
  painter.screen();
  painter.strokeWith('violet', 2, isReady ? 0.8 : 0.4);
  painter.ring(x, y, JUMP_RADIUS, 1 - ship.jumpCooldownTicks / jumpRechargeTicks(ship));
  drawJumpSymbol(painter, x, y, isReady ? 0.75 : 0.2);
}

/** Names the button before the start, as the hints name the sticks. It is shrunk to fit between them. */
export function drawJumpLabel(painter: Painter, { jump, isFlipped }: TouchLayout): void {
  const { camera } = painter;
  const text = t('hint.jump');
  const { size } = fitText(painter, text, LABEL.pixels / camera.scale, LABEL.width / camera.scale);
  const { x } = jump.centre;
  const y = jump.centre.y + (JUMP_RADIUS + 10) * (isFlipped ? 1 : -1);
  painter.fillWith('ink');
  painter.text(text, camera.worldX(x, y), camera.worldY(x, y), size, isFlipped ? Math.PI : 0);
}
