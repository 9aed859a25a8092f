import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { World } from '../../contract/world';
import type { Painter } from '../../engine/render/painter';
import type { Theme } from '../../engine/render/scenery/layers';
import { paintScenery } from '../../engine/render/scenery/paint';
import { Picture } from './picture';

/** A world's scenery, filling the nearest positioned ancestor behind its other children. */
export function WorldBackdrop({ world }: { world: World }): VNode {
  function draw(painter: Painter): void {
    const theme = document.documentElement.dataset.theme as Theme;
    painter.screen();
    paintScenery(painter.context, painter.camera.screen, world.scenery, theme);
  }
  return (
    <div class="world-backdrop">
      <Picture size={{ width: 1, height: 1 }} draw={useCallback(draw, [world])} />
    </div>
  );
}
