import * as Phaser from 'phaser';
import { BULLETS, FIELD, ROCK_RADIUS, ROCKS, tally } from './layout.js';

let rocks, bullets;

function launch(group, shape, { velocityX, velocityY }) {
  group.add(shape);
  return shape.body.setVelocity(velocityX, velocityY);
}

new Phaser.Game({
  type: Phaser.WEBGL,
  canvas: document.querySelector('canvas'),
  width: FIELD.width * devicePixelRatio,
  height: FIELD.height * devicePixelRatio,
  banner: false,
  audio: { noAudio: true },
  physics: { default: 'arcade', arcade: FIELD },
  scene: {
    create() {
      this.cameras.main.setOrigin(0).setZoom(devicePixelRatio);
      rocks = this.physics.add.group();
      bullets = this.physics.add.group();
      for (const rock of ROCKS) {
        const corners = rock.corners.map(({ x, y }) => [x + ROCK_RADIUS, y + ROCK_RADIUS]);
        const shape = this.add.polygon(rock.x, rock.y, corners).setStrokeStyle(2, 0xf2f4ff);
        launch(rocks, shape, rock).setAngularVelocity(Phaser.Math.RadToDeg(rock.spin));
      }
      for (const bullet of BULLETS)
        launch(bullets, this.add.rectangle(bullet.x, bullet.y, 3, 3, 0x7bf1a8), bullet);
      this.physics.add.overlap(bullets, rocks, () => tally.hits++);
    },
    update() {
      this.physics.world.wrap(rocks);
      this.physics.world.wrap(bullets);
    },
  },
});
