import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Painter } from '../../engine/render/painter';
import { Stage } from '../../engine/render/stage';
import type { Size } from '../../engine/sim/body';
import { useLifetime } from './use-lifetime';

interface Props {
  /** How much of the world shows, about its origin. */
  size: Size;
  draw(this: void, painter: Painter): void;
}

/** A still, drawn by a game's own code, that follows the theme. */
export function Picture({ size, draw }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = useRef<(paint: Props['draw']) => void>(undefined);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;

  useLifetime((signal) => {
    const stage = new Stage(canvas.current as HTMLCanvasElement);
    const { camera } = stage.painter;
    repaint.current = (paint) => {
      camera.showField(stage.bounds, size, false);
      camera.frame.x += camera.frame.width / 2;
      camera.frame.y += camera.frame.height / 2;
      stage.clear();
      paint(stage.painter);
    };
    stage.watch(() => repaint.current?.(latestDraw.current), signal);
  });
  useLifetime(() => repaint.current?.(draw), [draw]);

  return (
    <canvas
      ref={canvas}
      class="picture"
      style={{ aspectRatio: `${size.width} / ${size.height}` }}
      aria-hidden="true"
    />
  );
}
