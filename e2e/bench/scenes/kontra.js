import { collides, GameLoop, init, Quadtree, Sprite } from 'kontra';
import { BULLETS, FIELD, ROCK_RADIUS, ROCKS, tally } from './layout.js';

const canvas = document.querySelector('canvas');
canvas.width = FIELD.width * devicePixelRatio;
canvas.height = FIELD.height * devicePixelRatio;
const { context } = init(canvas);
context.scale(devicePixelRatio, devicePixelRatio);
context.strokeStyle = '#f2f4ff';
context.lineWidth = 2;

const moving = ({ x, y, velocityX, velocityY }) => ({
  x,
  y,
  dx: velocityX / 60,
  dy: velocityY / 60,
  anchor: { x: 0.5, y: 0.5 },
});
const rocks = ROCKS.map((rock) =>
  Sprite({
    ...moving(rock),
    width: ROCK_RADIUS * 2,
    height: ROCK_RADIUS * 2,
    drotation: rock.spin / 60,
    render() {
      context.beginPath();
      for (const { x, y } of rock.corners) context.lineTo(x + ROCK_RADIUS, y + ROCK_RADIUS);
      context.closePath();
      context.stroke();
    },
  }),
);
const bullets = BULLETS.map((bullet) =>
  Sprite({ ...moving(bullet), width: 3, height: 3, color: '#7bf1a8' }),
);
const sprites = [...rocks, ...bullets];
const tree = Quadtree({ bounds: { x: 0, y: 0, ...FIELD } });

GameLoop({
  update() {
    for (const sprite of sprites) {
      sprite.update();
      sprite.x = (sprite.x + FIELD.width) % FIELD.width;
      sprite.y = (sprite.y + FIELD.height) % FIELD.height;
    }
    if (bullets.length === 0) return;
    tree.clear();
    tree.add(rocks);
    for (const bullet of bullets) {
      for (const rock of tree.get(bullet)) if (collides(bullet, rock)) tally.hits++;
    }
  },
  render() {
    for (const sprite of sprites) sprite.render();
  },
}).start();
