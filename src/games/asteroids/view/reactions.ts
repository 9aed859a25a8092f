// The sound, shake and debris for each thing that happens.
import type { Sound } from '../../../engine/audio/synth';
import { formatNumber } from '../../../engine/format';
import type { Color } from '../../../engine/render/palette';
import type { MovingBody, Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { clamp, magnitude } from '../../../engine/sim/math';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import type { ViewContext } from '../../game-surface';
import type { Event } from '../rules/events';
import { ENEMY_HULLS, SHIP_HULL } from '../rules/hulls';
import { headliner } from '../rules/rounds';
import type { Enemy, Pickup, Rock, Ship, State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { TEXT } from '../text';
import { ENEMY_CRAFT, seatColor } from './craft';
import { BADGES } from './pickups';

const ROCK_BLASTS = {
  large: { sparks: 16, shake: 4, buzz: 18 },
  medium: { sparks: 11, shake: 2, buzz: 10 },
  small: { sparks: 8, shake: 0, buzz: 0 },
};

export function play(
  { feedback, painter }: ViewContext,
  sound: Sound,
  at: Point,
  semitones = 0,
): void {
  feedback.play(sound, painter.camera.pan(at.x, at.y), semitones);
}

/** Words at a place, kept far enough inside the field to be read. */
function say(
  { effects }: ViewContext,
  { field }: State,
  at: Point,
  color: Color,
  text: string,
  size = 17,
): void {
  const margin = (text.length * size) / 3.2;
  const x = clamp(at.x, margin, field.width - margin);
  effects.popup(x, clamp(at.y, margin, field.height - margin), color, text, size);
}

function showPoints(
  context: ViewContext,
  state: State,
  at: Point,
  points: number,
  size?: number,
): void {
  say(context, state, at, 'gold', TEXT.points(formatNumber(points)), size);
}

/** Breaks a body into the lines that it was drawn with. */
function shatter(
  { effects }: ViewContext,
  body: Pose & MovingBody,
  { corners }: Polygon,
  color: Color,
  seconds: number,
): void {
  const cos = Math.cos(body.heading);
  const sin = Math.sin(body.heading);
  let last = itemAt(corners, -1);
  for (const corner of corners) {
    const x = ((corner.x + last.x) * cos - (corner.y + last.y) * sin) / 2;
    const y = ((corner.x + last.x) * sin + (corner.y + last.y) * cos) / 2;
    const length = magnitude(corner.x - last.x, corner.y - last.y);
    const shard = effects.shard(body.x + x, body.y + y, color, length, 2);
    const outward = effects.between(25, 50) / seconds / magnitude(x, y);
    shard.angle = body.heading + Math.atan2(corner.y - last.y, corner.x - last.x);
    shard.spin /= 2;
    shard.velocityX = body.velocityX / 3 + x * outward;
    shard.velocityY = body.velocityY / 3 + y * outward;
    shard.lifeSeconds = seconds * effects.between(0.7, 1);
    last = corner;
  }
}

function blast({ effects }: ViewContext, { x, y }: Point, color: Color, radius: number): void {
  effects.ring(x, y, color, radius);
  effects.flash(x, y, color, radius);
  effects.sparks(x, y, color, radius / 4, radius * 4);
}

function breakRock(context: ViewContext, rock: Rock): void {
  const { effects, feedback } = context;
  const { sparks, shake, buzz } = ROCK_BLASTS[rock.size];
  // Debris must never pass for a rock, so only the last piece leaves its lines, and dimly.
  if (rock.size === 'small') shatter(context, rock, rock.outline, 'dim', 0.5);
  effects.flash(rock.x, rock.y, 'dim', rock.outline.radius * 1.4 + 14);
  effects.sparks(rock.x, rock.y, 'ink', sparks, 130 + rock.outline.radius * 2);
  effects.shake(shake);
  if (buzz > 0) feedback.buzz(buzz);
  play(context, SOUNDS[rock.size], rock, effects.between(-2, 2));
}

function destroyEnemy(context: ViewContext, enemy: Enemy): void {
  const { effects, feedback } = context;
  const hull = ENEMY_HULLS[enemy.kind];
  const { color } = ENEMY_CRAFT[enemy.kind];
  const isBoss = enemy.kind === 'boss';
  shatter(context, enemy, hull, color, isBoss ? 1.6 : 0.7);
  blast(context, enemy, color, hull.radius * 3);
  if (isBoss) blast(context, enemy, 'gold', hull.radius * 2);
  effects.shake(isBoss ? 14 : 5);
  effects.slowMotion(isBoss ? 0.25 : 0, isBoss ? 0.9 : 0.04);
  feedback.buzz(isBoss ? 160 : 30);
  play(context, isBoss ? SOUNDS.wreck : SOUNDS.enemyDestroyed, enemy, isBoss ? -4 : 0);
}

function loseShip(context: ViewContext, state: State, ship: Ship): void {
  const { effects, feedback } = context;
  const color = seatColor(state.ships.indexOf(ship));
  shatter(context, ship, SHIP_HULL, color, 2);
  blast(context, ship, color, 100);
  effects.shake(10);
  effects.slowMotion(0.3, 0.45);
  feedback.buzz(120);
  feedback.announce(TEXT.livesLeft(state.lives));
  play(context, SOUNDS.wreck, ship);
}

function takePickup(context: ViewContext, state: State, pickup: Pickup): void {
  const { color } = BADGES[pickup.kind];
  context.effects.ring(pickup.x, pickup.y, color, 60);
  context.feedback.buzz(15);
  // An extra life has its own words and fanfare, however it is won.
  if (pickup.kind === 'life') return;
  say(context, state, pickup, color, TEXT.pickups[pickup.kind].name);
  play(context, SOUNDS.pickup, pickup);
}

function warpIn(context: ViewContext, ship: Ship): void {
  context.effects.ring(ship.x, ship.y, 'violet', 110);
  context.effects.flash(ship.x, ship.y, 'violet', 70);
}

/** The lull names the next round, and what is new in it. */
function announceRound({ feedback }: ViewContext, state: State): void {
  const kind = headliner(state, state.round + 1);
  const praise = state.isRoundFlawless ? TEXT.flawless : undefined;
  feedback.banner(TEXT.round(state.round + 1), kind ? TEXT.newcomer(TEXT.enemies[kind]) : praise);
  feedback.play(SOUNDS.cleared);
}

export function react(context: ViewContext, event: Event, state: State): void {
  const { effects, feedback } = context;
  switch (event.kind) {
    case 'fired':
      return play(context, SOUNDS.shot, event.at, effects.between(-1, 1));
    case 'rockBroken':
      breakRock(context, event.at);
      return showPoints(context, state, event.at, event.points);
    case 'enemyWarned':
      if (event.at.kind === headliner(state, state.round) && state.arrivals === 1) {
        feedback.announce(TEXT.incoming(TEXT.enemies[event.at.kind].name));
      }
      return play(context, SOUNDS.siren, event.at, event.at.kind === 'boss' ? -12 : 0);
    case 'enemyArrived':
    case 'enemyLeft':
      effects.ring(event.at.x, event.at.y, 'rose', ENEMY_HULLS[event.at.kind].radius * 2.5);
      return play(context, SOUNDS.spawn, event.at, -7);
    case 'enemyFired':
      return play(context, SOUNDS.enemyShot, event.at);
    case 'enemyHurt':
      effects.sparks(event.at.x, event.at.y, 'gold', 6, 190);
      return play(context, SOUNDS.clang, event.at, event.enemy.kind === 'steel' ? 0 : -9);
    case 'enemyDestroyed':
      destroyEnemy(context, event.at);
      return showPoints(context, state, event.at, event.points, 24);
    case 'missileLaunched':
      return play(context, SOUNDS.launch, event.at);
    case 'enemyMissileLaunched':
      feedback.buzz(25);
      return play(context, SOUNDS.missileAlarm, event.at);
    case 'missileBurst':
    case 'enemyMissileBurst':
      blast(context, event.at, event.kind === 'missileBurst' ? 'gold' : 'rose', 48);
      return play(context, SOUNDS.burst, event.at);
    case 'missileShot':
      return showPoints(context, state, event.at, event.points);
    case 'missileLured':
      feedback.play(SOUNDS.pickup, 0, 5);
      return say(context, state, event.at, 'gold', TEXT.lured(formatNumber(event.points)), 22);
    case 'pickupTaken':
      return takePickup(context, state, event.at);
    case 'lifeGained':
      say(context, state, itemAt(state.ships, 0), 'mint', TEXT.pickups.life.name, 22);
      feedback.announce(TEXT.livesLeft(state.lives));
      return feedback.play(SOUNDS.life);
    case 'jumped':
      blast(context, event.from, 'violet', 50);
      warpIn(context, event.at);
      effects.slowMotion(0.35, 0.35);
      feedback.buzz(30);
      return play(context, SOUNDS.jump, event.at);
    case 'shieldBroken':
      blast(context, event.at, 'sky', 70);
      feedback.buzz(50);
      return play(context, SOUNDS.shieldBroken, event.at);
    case 'shipLost':
      return loseShip(context, state, event.at);
    case 'shipSpawned':
      warpIn(context, event.at);
      return play(context, SOUNDS.spawn, event.at);
    case 'roundCleared':
      effects.slowMotion(0.4, 0.4);
      return announceRound(context, state);
    case 'roundStarted':
      for (const ship of state.ships) if (ship.isFlying) warpIn(context, ship);
      return feedback.play(SOUNDS.spawn);
  }
}
