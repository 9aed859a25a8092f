import { hudStripHeight } from '../../contract/hud-strip';
import type { BaseState } from '../../contract/rules';
import { SoundStream } from '../../engine/audio/sound-stream';
import type { Size } from '../../engine/sim/body';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { speaker } from '../platform/sound';
import { joinFacts } from '../ui/facts';
import type { Display } from './display';
import type { Plan } from './plan';
import { createCanvas, drawLabel, drawLayers } from './still';

/** Best first: H.264 with AAC plays in every chat program. */
const TYPES = [
  'video/mp4;codecs=avc1,mp4a.40.2',
  'video/mp4;codecs=avc1,opus',
  'video/mp4',
  'video/webm',
];
const LONG_SIDE_PIXELS = 1280;
const SHORT_SIDE_PIXELS = 720;
const FRAMES_PER_SECOND = 30;
const VIDEO_BITS_PER_SECOND = 3_000_000;
const MARGIN = 16;

/** What this browser records, if it can. */
export function clipType(): string | undefined {
  const canRecord =
    typeof MediaRecorder === 'function' &&
    typeof HTMLCanvasElement.prototype.captureStream === 'function' &&
    speaker.isSupported;
  return canRecord ? TYPES.find((type) => MediaRecorder.isTypeSupported(type)) : undefined;
}

/** The screen's shape within 720p, with even sides, which H.264 needs. */
function clipSize({ width, height }: Size): Size {
  const scale = Math.min(
    LONG_SIDE_PIXELS / Math.max(width, height),
    SHORT_SIDE_PIXELS / Math.min(width, height),
  );
  const even = (length: number): number => Math.round((length * scale) / 2) * 2;
  return { width: even(width), height: even(height) };
}

/** Makes a video of the frames and sounds that it is given, in real time. Make it in a tap. */
export class ClipRecorder {
  readonly sound = new SoundStream();
  private readonly context: CanvasRenderingContext2D;
  private readonly recorder: MediaRecorder;
  private readonly chunks: Blob[] = [];
  private readonly stopped: Promise<unknown>;
  private hasStarted = false;
  private hasFailed = false;

  constructor(
    private readonly plan: Plan,
    screen: Size,
  ) {
    this.context = createCanvas(clipSize(screen));
    const video = this.context.canvas.captureStream(FRAMES_PER_SECOND);
    this.recorder = new MediaRecorder(
      new MediaStream([...video.getTracks(), ...this.sound.tracks]),
      {
        mimeType: clipType(),
        videoBitsPerSecond: VIDEO_BITS_PER_SECOND,
      },
    );
    this.recorder.addEventListener('dataavailable', ({ data }) => this.chunks.push(data));
    this.recorder.addEventListener('error', () => (this.hasFailed = true));
    this.stopped = new Promise((resolve) => this.recorder.addEventListener('stop', resolve));
  }

  /** The first frame starts the recording. A screen that has turned since is fitted in with margins. */
  addFrame(display: Display, state: BaseState): void {
    const { context } = this;
    const { width, height } = context.canvas;
    const { screen, stage } = display;
    const scale = Math.min(width / screen.width, height / screen.height);
    context.resetTransform();
    context.fillStyle = stage.painter.palette.ground;
    context.fillRect(0, 0, width, height);
    context.translate((width - screen.width * scale) / 2, (height - screen.height * scale) / 2);
    context.scale(scale, scale);
    drawLayers(context, display);
    if (!this.plan.mode.isFaceToFace) this.drawHud(display, state);
    if (!this.hasStarted) this.start();
  }

  /** Resolves with the video, or with nothing if the browser's encoder failed. */
  async finish(): Promise<Blob | undefined> {
    this.close();
    if (!this.hasFailed) await this.stopped;
    // Without the codecs, which a share sheet does not accept in a file's type.
    const video = new Blob(this.chunks, { type: clipType()?.split(';')[0] });
    return this.hasFailed || video.size === 0 ? undefined : video;
  }

  close(): void {
    this.recorder.stop();
    for (const track of this.recorder.stream.getTracks()) track.stop();
    this.sound.close();
  }

  /** A browser can accept a type and still refuse to encode it. */
  private start(): void {
    this.hasStarted = true;
    try {
      this.recorder.start();
    } catch {
      this.hasFailed = true;
    }
  }

  /** The page's HUD is not on a canvas, so the clip draws its own. */
  private drawHud({ screen, stage: { painter } }: Display, state: BaseState): void {
    const { context } = this;
    const { name, accent } = this.plan.game.listing;
    const height = hudStripHeight(screen);
    const y = height / 2 + 1;
    context.fillStyle = `${painter.palette.ground}c8`;
    context.fillRect(0, 0, screen.width, height);
    context.textAlign = 'left';
    drawLabel(
      context,
      painter,
      { text: formatNumber(state.score), size: Math.min(32, height * 0.7), color: 'ink' },
      { x: MARGIN, y, maxWidth: screen.width * 0.4 - MARGIN },
    );
    context.textAlign = 'right';
    drawLabel(
      context,
      painter,
      { text: joinFacts(name, t('appName')), size: 15, color: accent },
      { x: screen.width - MARGIN, y, maxWidth: screen.width * 0.55 - MARGIN },
    );
  }
}
