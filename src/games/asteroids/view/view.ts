import type { View, ViewContext } from '../../../contract/view';
import { Trails } from '../../../engine/render/trail';
import { WrappedPainter } from '../../../engine/render/wrapped';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import type { Event } from '../rules/events';
import { MISSILE_HULL, outlineOf, SHIP_HULL } from '../rules/hulls';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { drawEnemies } from './enemies';
import { Labels } from './labels';
import { drawPickups } from './pickups';
import { react } from './reactions';
import { chooseRockStyle, drawRocks } from './rocks';
import { drawPowers, drawShip } from './ships';
import { drawLocks, drawMissiles, drawShots } from './shots';

const FADE_IN_SECONDS = 0.5;
const TRAIL_SECONDS = 0.45;
const ENEMY_NAME = { size: 17, maxWidth: 220 };
/** An engine's rumble and a missile's alarm are short sounds, played again this often. */
const RUMBLE_SECONDS = 0.15;
const RUMBLES_PER_ALARM = 4;

function trace(path: CanvasPath, { corners }: Polygon, pose: Pose): void {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  corners.forEach(({ x, y }, index) => {
    path[index === 0 ? 'moveTo' : 'lineTo'](pose.x + x * cos - y * sin, pose.y + x * sin + y * cos);
  });
  path.closePath();
}

function traceHitboxes(state: State, path: CanvasPath): void {
  for (const target of [...state.rocks, ...state.enemies]) trace(path, outlineOf(target), target);
  for (const ship of state.ships) if (ship.isFlying) trace(path, SHIP_HULL, ship);
  for (const missile of state.enemyMissiles) trace(path, MISSILE_HULL, missile);
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const { painter, effects, feedback } = context;
  const wrapped = new WrappedPainter(painter, field);
  const trails = new Trails(TRAIL_SECONDS);
  const enemyNames = new Labels(ENEMY_NAME.size, ENEMY_NAME.maxWidth);
  let rockOpacity = 1;
  let sinceRumbleSeconds = 0;
  let rumbles = 0;

  /** Continuous effects, which have no event: exhaust, and the alarm of a missile. */
  function rumble(state: State): void {
    for (const ship of state.ships) {
      if (ship.thrust === 0) continue;
      feedback.playAt(SOUNDS.thrust, ship, (ship.thrust - 1) * 9);
      const x = ship.x - Math.cos(ship.course) * 24;
      const y = ship.y - Math.sin(ship.course) * 24;
      effects.sparks(x, y, 'amber', 2, 150, ship.course + Math.PI, 0.6);
    }
    const missile = state.enemyMissiles[0];
    if (!missile) rumbles = 0;
    else if (++rumbles % RUMBLES_PER_ALARM === 0) {
      feedback.playAt(SOUNDS.missileAlarm, missile, missile.isLocked ? 5 : 0);
    }
  }

  return {
    react(event, state) {
      if (event.kind === 'roundStarted') rockOpacity = 0.2;
      react(context, event, state);
    },

    draw(state, { alpha, seconds }) {
      sinceRumbleSeconds += seconds;
      if (sinceRumbleSeconds > RUMBLE_SECONDS) {
        sinceRumbleSeconds = 0;
        rumble(state);
      }
      rockOpacity = Math.min(1, rockOpacity + seconds / FADE_IN_SECONDS);
      wrapped.alpha = alpha;

      chooseRockStyle(painter, rockOpacity);
      drawRocks(wrapped, state.rocks);
      drawPickups(painter, wrapped, state.pickups);
      drawShots(painter, wrapped, state);
      drawMissiles(painter, wrapped, trails, state.missiles, 'gold', seconds);
      drawMissiles(painter, wrapped, trails, state.enemyMissiles, 'rose', seconds);
      drawEnemies(painter, wrapped, enemyNames, state);
      drawLocks(painter, wrapped, state);
      for (const [seat, ship] of state.ships.entries()) {
        drawShip(wrapped, state, seat);
        drawPowers(painter, ship, seat);
      }
    },

    traceHitboxes,
  };
}
