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
  const repaint = useRef<() => void>(undefined);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;

  // First, so that it does nothing when the picture is new: `watch` paints that one.
  useLifetime(() => repaint.current?.(), [draw]);
  useLifetime((signal) => {
    const stage = new Stage(canvas.current as HTMLCanvasElement);
    const { camera } = stage.painter;
    repaint.current = () => {
      camera.showField(stage.bounds, size, false);
      camera.frame.x += camera.frame.width / 2;
      camera.frame.y += camera.frame.height / 2;
      stage.clear();
      latestDraw.current(stage.painter);
    };
    stage.watch(repaint.current, signal);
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
