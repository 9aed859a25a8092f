import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { capturePointer, claimTouch } from '../../engine/input/pointers';
import type { Point } from '../../engine/sim/body';
import { clamp, lerp } from '../../engine/sim/math';
import type { Layout, LevelKit } from '../../contract/level-kit';
import { t } from '../../i18n';
import { LevelPicture } from './level-picture';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  kit: LevelKit;
  layout: Layout;
  /** Cells by column and row. A stroke is one step to undo, however many calls it takes. */
  onPaint(this: void, places: Point[], isNewStroke: boolean): void;
}

/** Every cell from one to another: a quick finger skips some between two events. */
function placesBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(lerp(from.x, to.x, (step + 1) / steps)),
    y: Math.round(lerp(from.y, to.y, (step + 1) / steps)),
  }));
}

export function PaintGrid({ kit, layout, onPaint }: Props): VNode {
  const { columns, rows } = kit;
  /** The cell under each finger. Each paints for itself, so that a resting one blocks no other. */
  const places = useRef(new Map<number, Point>()).current;
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const onGrid = (x: number, y: number): Point => ({
    x: clamp(x, 0, columns - 1),
    y: clamp(y, 0, rows - 1),
  });

  function paintTo(event: PointerEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const place = onGrid(
      Math.floor(((event.clientX - box.x) / box.width) * columns),
      Math.floor(((event.clientY - box.y) / box.height) * rows),
    );
    const last = places.get(event.pointerId);
    places.set(event.pointerId, place);
    onPaint(placesBetween(last ?? place, place), !last);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const next = step && onGrid(cursor.x + step.x, cursor.y + step.y);
    if (event.key === 'Enter' || event.key === ' ') onPaint([cursor], true);
    // At the edge the key is left alone, so that a gamepad can move on to the buttons.
    else if (next && (next.x !== cursor.x || next.y !== cursor.y)) setCursor(next);
    else return;
    event.preventDefault();
  }

  const underCursor = kit.brushes.find(
    ({ mark }) => mark === layout.cells[cursor.y * columns + cursor.x],
  );
  return (
    <div
      class="paint-grid"
      role="application"
      aria-label={t('editor.grid')}
      tabIndex={0}
      style={{
        '--columns': columns,
        '--rows': rows,
        '--shape': (columns * kit.cell.width) / (rows * kit.cell.height),
        '--column': cursor.x,
        '--row': cursor.y,
      }}
      onPointerDown={(event) => {
        capturePointer(event.currentTarget, event.pointerId);
        paintTo(event);
      }}
      onPointerMove={(event) => places.has(event.pointerId) && paintTo(event)}
      onLostPointerCapture={(event) => places.delete(event.pointerId)}
      // Or Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
      onTouchStart={claimTouch}
      onKeyDown={onKeyDown}
    >
      <LevelPicture kit={kit} layout={layout} />
      <span class="unseen" aria-live="polite">
        {t('editor.cell', {
          row: cursor.y + 1,
          column: cursor.x + 1,
          brush: underCursor?.name() ?? '',
        })}
      </span>
    </div>
  );
}
