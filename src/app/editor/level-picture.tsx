import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Painter } from '../../engine/render/painter';
import type { LevelKit } from '../../contract/level-kit';
import { Picture } from '../ui/picture';

interface Props {
  kit: LevelKit;
  cells: string;
  /** Fewer than the kit's, to picture a single brush. */
  columns?: number;
}

export function LevelPicture({ kit, cells, columns = kit.columns }: Props): VNode {
  const rows = cells.length / columns;
  const { width, height } = kit.cell;
  function draw(painter: Painter): void {
    for (let index = 0; index < cells.length; index++) {
      const x = ((index % columns) + 0.5 - columns / 2) * width;
      const y = (Math.floor(index / columns) + 0.5 - rows / 2) * height;
      const cell = cells.charAt(index);
      painter.world();
      if (cell === kit.brushes[0]?.cell) {
        painter.fillWith('dim', 0.45);
        painter.disc(x, y, 1.5);
      } else {
        kit.drawCell(painter, cell, x, y);
      }
    }
  }
  return (
    <Picture
      size={{ width: width * columns, height: height * rows }}
      draw={useCallback(draw, [cells])}
    />
  );
}
