import '../../../src/app/styles/theme.css';
import { FrameLoop } from '../../../src/engine/loop';
import { outlinePath } from '../../../src/engine/render/outline';
import { Stage } from '../../../src/engine/render/stage';
import { WrappedPainter } from '../../../src/engine/render/wrapped';
import { coast, drawnX, drawnY } from '../../../src/engine/sim/body';
import { FixedStep } from '../../../src/engine/sim/fixed-step';
import { WrapGrid } from '../../../src/engine/sim/grid';
import { createPolygon, MISS, sweepPoint } from '../../../src/engine/sim/polygon';
import { TICK_SECONDS } from '../../../src/engine/sim/time';
import { wrapBody } from '../../../src/engine/sim/wrap';
import { BULLETS, FIELD, ROCK_RADIUS, ROCKS, tally } from './layout.js';

const stage = new Stage(document.querySelector('canvas'));
const { painter } = stage;
painter.camera.showField(stage.bounds, FIELD, false);

const rocks = ROCKS.map(({ x, y, velocityX, velocityY, spin, corners }) => ({
  x,
  y,
  previousX: x,
  previousY: y,
  velocityX,
  velocityY,
  heading: 0,
  spin,
  polygon: createPolygon(corners),
}));
const bullets = BULLETS.map(({ x, y, velocityX, velocityY }) => ({
  x,
  y,
  previousX: x,
  previousY: y,
  velocityX,
  velocityY,
}));
const reach = ROCK_RADIUS + 4;
const grid = new WrapGrid(reach * 2);
const wrapped = new WrappedPainter(painter, FIELD);
const step = new FixedStep();

function tick() {
  for (const rock of rocks) {
    coast(rock);
    wrapBody(rock, FIELD);
    rock.heading += rock.spin * TICK_SECONDS;
  }
  grid.fill(rocks, FIELD);
  for (const bullet of bullets) {
    coast(bullet);
    wrapBody(bullet, FIELD);
    grid.search(bullet, reach);
    for (let rock = grid.next(); rock; rock = grid.next()) {
      if (sweepPoint(bullet, rock.polygon, rock, FIELD) !== MISS) tally.hits++;
    }
  }
}

const paintRock = ({ context }, rock) => context.stroke(outlinePath(rock.polygon));

new FrameLoop((seconds) => {
  for (let ticks = step.advance(seconds); ticks > 0; ticks--) tick();
  stage.clear();
  painter.fillWith('mint');
  for (const bullet of bullets) {
    painter.context.fillRect(
      drawnX(bullet, step.alpha) - 1.5,
      drawnY(bullet, step.alpha) - 1.5,
      3,
      3,
    );
  }
  painter.strokeWith('ink', 2);
  wrapped.alpha = step.alpha;
  for (const rock of rocks) wrapped.draw(rock, rock.heading, ROCK_RADIUS, paintRock, rock);
  return true;
}).wake();
