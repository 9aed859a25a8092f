import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { World } from '../../../contract/world';
import { paintScenery } from '../../../engine/render/scenery/paint';
import { RESTYLE_EVENT } from '../../../engine/render/stage';
import { currentTheme } from '../../platform/appearance';
import { useLifetime } from '../../ui/use-lifetime';

const PIXELS = 192;

/** A world as a square tile. */
export function WorldPicture({ world }: { world: World }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLifetime(
    (signal) => {
      const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
      const paint = (): void =>
        paintScenery(context, { width: PIXELS, height: PIXELS }, world.scenery, currentTheme());
      addEventListener(RESTYLE_EVENT, paint, { signal });
      canvas.current?.addEventListener('contextrestored', paint, { signal });
      paint();
    },
    [world],
  );
  return (
    <canvas ref={canvas} class="world-picture" width={PIXELS} height={PIXELS} aria-hidden="true" />
  );
}
