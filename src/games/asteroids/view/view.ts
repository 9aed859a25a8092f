import { createFireworks } from '../../../contract/fireworks';
import type { View, ViewContext } from '../../../contract/view';
import { Labels } from '../../../engine/render/labels';
import { Trails } from '../../../engine/render/trail';
import { WrappedPainter } from '../../../engine/render/wrapped';
import { drawnX, drawnY } from '../../../engine/sim/body';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import type { Event } from '../rules/events';
import { hullOf, MISSILE_HULL, outlineOf } from '../rules/hulls';
import type { Input } from '../rules/input';
import { isVictory } from '../rules/rounds';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { announceRound } from './banners';
import { drawLesson, drawWreck } from './beacons';
import { seatColor } from './craft';
import { drawEnemies } from './enemies';
import { drawGale } from './gale';
import { drawPickups } from './pickups';
import { react } from './reactions';
import { drawRocks } from './rocks';
import { drawShip } from './ships';
import { drawEnemyShots, drawLocks, drawMissiles, drawShots } from './shots';

const TRAIL_SECONDS = 0.45;
const LABEL = { size: 20, leastPixels: 12, maxWidth: 420 };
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
  for (const ship of state.ships) if (ship.isFlying) trace(path, hullOf(ship), ship);
  for (const missile of state.enemyMissiles) trace(path, MISSILE_HULL, missile);
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const { painter, effects, feedback } = context;
  const wrapped = new WrappedPainter(painter, field);
  const trails = new Trails(TRAIL_SECONDS);
  const labels = new Labels(
    painter,
    Math.max(LABEL.size, LABEL.leastPixels / painter.camera.scale),
    LABEL.maxWidth,
  );
  const setOffFireworks = createFireworks(context, field, SOUNDS.burst);
  let sinceRumbleSeconds = 0;
  let rumbles = 0;
  /** A second pick, a partner's or a swap, would hide the next round's banner, so the banner waits. */
  let isBannerWaiting = false;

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
      if (event.kind === 'roundAnnounced' && state.offer) isBannerWaiting = true;
      else react(context, event, state);
    },

    draw(state, { alpha, seconds }) {
      if (isBannerWaiting && !state.offer) {
        isBannerWaiting = false;
        announceRound(feedback, state);
      }
      sinceRumbleSeconds += seconds;
      if (sinceRumbleSeconds > RUMBLE_SECONDS) {
        sinceRumbleSeconds = 0;
        rumble(state);
      }
      if (isVictory(state)) setOffFireworks(seconds);
      wrapped.alpha = alpha;

      drawGale(painter, state, alpha);
      drawLesson(painter, state);
      drawRocks(painter, wrapped, state);
      drawPickups(painter, wrapped, state.pickups);
      drawShots(painter, wrapped, state);
      drawMissiles(painter, wrapped, trails, state.missiles, 'gold', seconds);
      drawMissiles(painter, wrapped, trails, state.enemyMissiles, 'rose', seconds);
      drawEnemies(painter, wrapped, labels, state);
      drawLocks(painter, wrapped, state);
      for (const [seat, ship] of state.ships.entries()) {
        const trail = trails.follow(ship, drawnX(ship, alpha), drawnY(ship, alpha), seconds);
        if (ship.isFlying) trail.draw(painter, seatColor(seat), 6);
        drawWreck(painter, wrapped, labels, state, seat);
        drawShip(wrapped, state, seat);
      }
      // Last, so that nothing hides what can hurt.
      drawEnemyShots(wrapped, state);
    },

    traceHitboxes,
  };
}
