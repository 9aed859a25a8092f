import { WrappedPainter } from '../../../engine/render/wrapped';
import { itemAt } from '../../../engine/sim/list';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import type { View, ViewContext } from '../../game-surface';
import type { Event } from '../rules/events';
import { MISSILE_HULL, outlineOf, SHIP_HULL } from '../rules/hulls';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { drawEnemies } from './enemies';
import { drawPickups } from './pickups';
import { play, react } from './reactions';
import { chooseRockStyle, drawRocks } from './rocks';
import { drawPowers, drawShip } from './ships';
import { drawLocks, drawMissiles, drawShots } from './shots';

const FADE_IN_SECONDS = 0.5;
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
  const { painter, effects } = context;
  const wrapped = new WrappedPainter(painter, field);
  let rockOpacity = 1;
  let sinceRumbleSeconds = 0;
  let rumbles = 0;

  /** What goes on for a while, rather than happens: exhaust, and the alarm of a missile. */
  function rumble(state: State): void {
    for (const ship of state.ships) {
      if (ship.thrust === 0) continue;
      play(context, SOUNDS.thrust, ship, (ship.thrust - 1) * 9);
      const x = ship.x - Math.cos(ship.course) * 24;
      const y = ship.y - Math.sin(ship.course) * 24;
      effects.sparks(x, y, 'amber', 2, 150, ship.course + Math.PI, 0.6);
    }
    const missile = state.enemyMissiles[0];
    if (!missile) rumbles = 0;
    else if (++rumbles % RUMBLES_PER_ALARM === 0) {
      play(context, SOUNDS.missileAlarm, missile, missile.isLocked ? 5 : 0);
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
      drawMissiles(painter, wrapped, state.missiles, 'gold', seconds);
      drawMissiles(painter, wrapped, state.enemyMissiles, 'rose', seconds);
      drawEnemies(painter, wrapped, state);
      drawLocks(painter, wrapped, state);
      for (let seat = 0; seat < state.ships.length; seat++) {
        drawShip(wrapped, state, seat);
        drawPowers(painter, itemAt(state.ships, seat), seat);
      }
    },

    traceHitboxes,
  };
}
