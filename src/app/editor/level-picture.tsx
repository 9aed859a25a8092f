import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Brush, Layout, LevelKit } from '../../contract/level-kit';
import type { Painter } from '../../engine/render/painter';
import { Picture } from '../ui/picture';
import { WorldBackdrop } from '../ui/world-backdrop';

export function BrushPicture({ kit, brush }: { kit: LevelKit; brush: Brush }): VNode {
  return (
    <Picture size={kit.cell} draw={useCallback((painter) => brush.draw(painter, 0, 0), [brush])} />
  );
}

/** A level in its world. A row's mover shows at each end of the row. */
export function LevelPicture({ kit, layout }: { kit: LevelKit; layout: Layout }): VNode {
  const { columns, rows, brushes } = kit;
  const { cells, movers = '' } = layout;
  const { width, height } = kit.cell;
  const { world } =
    kit.worlds.find((each) => each.world.id === layout.world) ?? kit.worlds[0] ?? {};

  function draw(painter: Painter): void {
    for (let index = 0; index < cells.length; index++) {
      const x = ((index % columns) + 0.5 - columns / 2) * width;
      const y = (Math.floor(index / columns) + 0.5 - rows / 2) * height;
      const brush = brushes.find(({ mark }) => mark === cells[index]);
      painter.fillWith('ink', 0.4);
      if (brush === brushes[0]) painter.disc(x, y, 1.5);
      else brush?.draw(painter, x, y);
    }
    for (const [row, mark] of Array.from(movers).entries()) {
      const mover = kit.movers.slice(1).find((each) => each.mark === mark);
      const x = ((columns - 1) / 2) * width;
      const y = (row + 0.5 - rows / 2) * height;
      if (!mover) continue;
      painter.fillWith('ink', 0.14);
      painter.pill(0, y, columns * width, height);
      mover.draw(painter, -x, y);
      mover.draw(painter, x, y);
    }
  }
  return (
    <div class="in-world">
      {world && <WorldBackdrop world={world} />}
      <Picture
        size={{ width: width * columns, height: height * rows }}
        draw={useCallback(draw, [cells, movers])}
      />
    </div>
  );
}
