import { t } from '../../i18n';
import { formatNumber, isolate } from '../../i18n/format';
import { inlineLevelTitle } from '../profile/level-name';
import { setting } from '../profile/settings';
import { joinFacts } from '../ui/facts';
import type { RunHost } from './run-host';
import { createCanvas, drawLabel, drawLayers, type Label } from './still';

const SHORT_SIDE_PIXELS = 1080;
const JPEG_QUALITY = 0.9;
/** The caption is laid out as if the picture's short side were this long. */
const LAYOUT_SIDE = 360;
const CAPTION_HEIGHT = 124;
const MARGIN = 20;

function captionOf({ plan, run }: RunHost): (Label & { y: number })[] {
  const { game, mode, record } = plan;
  const title = joinFacts(
    game.listing.name,
    record.levelName ? inlineLevelTitle(record.levelName) : mode.name(),
    plan.isSlow && t('run.slow'),
  );
  const result = mode.isFaceToFace
    ? game.presentation.outcome(run.state).title
    : formatNumber(run.state.score);
  const name = plan.request.isBot ? '' : setting('name');
  return [
    { text: title, size: 18, color: game.listing.accent, y: 26 },
    { text: result, size: 46, color: 'ink', y: 67 },
    { text: joinFacts(name && isolate(name), t('appName')), size: 14, color: 'dim', y: 103 },
  ];
}

/** The run's last frame in its world, over a caption with the game, the score and the player's name. */
export async function takeResultPicture(host: RunHost): Promise<Blob | null> {
  const { screen, stage } = host.display;
  const frameScale = SHORT_SIDE_PIXELS / Math.min(screen.width, screen.height);
  const captionScale = SHORT_SIDE_PIXELS / LAYOUT_SIDE;
  const width = Math.round(screen.width * frameScale);
  const frameHeight = Math.round(screen.height * frameScale);
  const context = createCanvas({ width, height: frameHeight + CAPTION_HEIGHT * captionScale });

  context.fillStyle = stage.painter.palette.ground;
  context.fillRect(0, 0, width, context.canvas.height);
  context.scale(frameScale, frameScale);
  drawLayers(context, host.display);

  context.setTransform(captionScale, 0, 0, captionScale, 0, frameHeight);
  context.textAlign = 'center';
  const x = width / captionScale / 2;
  for (const label of captionOf(host)) {
    drawLabel(context, stage.painter, label, { x, y: label.y, maxWidth: (x - MARGIN) * 2 });
  }
  return new Promise((resolve) => context.canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
}
