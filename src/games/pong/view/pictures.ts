// Small pictures of courts, for the game's page and the guide.
import type { Painter } from '../../../engine/render/painter';
import { COURT_IDS, COURTS, type CourtId } from '../content/courts';
import { paddleX } from '../rules/court';
import { SEATS } from '../rules/state';
import { FEATURE } from '../rules/tuning';
import { drawFeatures } from './features';
import { SEAT_COLORS } from './seats';

const FIELD = { width: 330, height: 220 };

/** A court and its features, about the world's origin and so many units wide. */
export function drawCourt(painter: Painter, id: CourtId, width: number): void {
  // Features draw in a field's own coordinates, so move the camera to that field for a moment.
  const { camera } = painter;
  const { frame, scale } = camera;
  const { x, y } = frame;
  camera.scale *= width / FIELD.width;
  frame.x -= (FIELD.width / 2) * camera.scale;
  frame.y -= (FIELD.height / 2) * camera.scale;
  painter.world();
  painter.fillWith('sky', 0.14);
  painter.context.fillRect(0, 0, FIELD.width, FIELD.height);
  const tick = FEATURE.windPeriodTicks / 4;
  drawFeatures(painter, {
    court: COURTS[id],
    field: FIELD,
    color: 'mint',
    tick,
    alpha: 1,
    topAlpha: 1,
  });
  for (const seat of SEATS) {
    painter.fillWith(SEAT_COLORS[seat]);
    painter.pill(paddleX(FIELD, seat), 85 + 50 * seat, 12, 64);
  }
  Object.assign(frame, { x, y });
  camera.scale = scale;
  painter.world();
}

export function drawCourtOption(painter: Painter, value: string): void {
  const id = COURT_IDS.find((each) => each === value);
  drawCourt(painter, id ?? 'plain', 96);
  if (id) return;
  painter.fillWith('ink');
  painter.text('?', 0, 2, 32);
}
