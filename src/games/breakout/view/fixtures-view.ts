// Signs of what the wall is doing: portals and wells at work, vines on their way back, the danger line.
import type { Painter } from '../../../engine/render/painter';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { cellX, cellY } from '../rules/cells';
import { dangerY } from '../rules/court';
import type { State } from '../rules/state';
import { BRICK, WELL } from '../rules/tuning';

const DASH_COUNT = 22;

function drawDangerLine(painter: Painter, { court }: State): void {
  const step = court.width / DASH_COUNT;
  painter.fillWith('rose', 0.85);
  for (let dash = 0; dash < DASH_COUNT; dash++) {
    painter.context.fillRect(court.left + (dash + 0.25) * step, dangerY(court), step / 2, 2.5);
  }
}

export function drawFixtures(painter: Painter, state: State, alpha: number): void {
  const { wall, court } = state;
  const seconds = (state.tick + alpha) * TICK_SECONDS;
  if (wall.descends) drawDangerLine(painter, state);
  for (const cell of wall.portals) {
    painter.place(cellX(state, cell), cellY(state, cell), seconds * 3);
    painter.glow(0, 0, court.cellWidth, 'sky', 0.6);
    painter.strokeWith('sky', 2.5);
    painter.ring(0, 0, court.cellHeight * 0.66, 0.7);
  }
  painter.world();
  for (const cell of wall.wells) {
    for (let ring = 0; ring < 3; ring++) {
      const share = (seconds * 0.4 + ring / 3) % 1;
      painter.strokeWith('violet', 1.5, share * 0.6);
      painter.ring(
        cellX(state, cell),
        cellY(state, cell),
        WELL.rangeCells * court.cellWidth * (1 - share * 0.9) * 0.8,
      );
    }
  }
  for (const { cell, ticks } of state.sprouts) {
    painter.strokeWith('mint', 2.5, 0.7);
    painter.ring(cellX(state, cell), cellY(state, cell), 5, 1 - ticks / BRICK.regrowTicks);
  }
}
