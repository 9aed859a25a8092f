import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Painter } from '../../engine/render/painter';
import { Stage } from '../../engine/render/stage';
import type { Size } from '../../engine/sim/body';
import { useLifetime } from './use-lifetime';
import { whenNear } from './when-near';

interface Props {
  /** How much of the world shows, about its origin. */
  size: Size;
  draw(this: void, painter: Painter): void;
}

function paint(stage: Stage, size: Size, draw: Props['draw']): void {
  const { camera } = stage.painter;
  camera.showField(stage.bounds, size, false);
  camera.frame.x += camera.frame.width / 2;
  camera.frame.y += camera.frame.height / 2;
  stage.clear();
  draw(stage.painter);
}

/** A still, drawn by a game's own code, that follows the theme. */
export function Picture({ size, draw }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = useRef<() => void>(undefined);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;

  useLifetime(() => repaint.current?.(), [draw]);
  useLifetime((signal) => {
    const element = canvas.current as HTMLCanvasElement;
    function start(): void {
      const stage = new Stage(element);
      repaint.current = () => paint(stage, size, latestDraw.current);
      stage.watch(repaint.current, signal);
    }
    // A long list paints only what is about to be seen.
    whenNear(element, start, signal);
  });

  return (
    <canvas
      ref={canvas}
      class="picture"
      style={{ aspectRatio: `${size.width} / ${size.height}` }}
      aria-hidden="true"
    />
  );
}
