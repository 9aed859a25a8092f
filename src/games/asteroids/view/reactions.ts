// The sound, shake and debris for each thing that happens.
import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import type { MovingBody, Point } from '../../../engine/sim/body';
import { at, cycle } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import { ENEMIES, type EnemyKind } from '../content/enemies';
import { ROCKS } from '../content/rocks';
import type { Event } from '../rules/events';
import { SHIP_HULL } from '../rules/hulls';
import type { Enemy, Pickup, Rock, Ship, State } from '../rules/state';
import { featuredEnemy } from '../rules/waves';
import { SOUNDS } from '../sounds';
import { t } from '../text';
import { seatColor } from './craft';
import { BADGES } from './pickups';

const ROCK_BLASTS = {
  large: { sound: SOUNDS.large, sparks: 16, shakePixels: 4, vibrationMs: 18 },
  medium: { sound: SOUNDS.medium, sparks: 11, shakePixels: 2, vibrationMs: 10 },
  small: { sound: SOUNDS.small, sparks: 8, shakePixels: 0, vibrationMs: 0 },
};

function showPopup(
  { effects }: ViewContext,
  { x, y }: Point,
  color: Color,
  text: string,
  size = 17,
): void {
  effects.popup(x, y, color, text, size);
}

function showPoints(context: ViewContext, place: Point, points: number, size?: number): void {
  showPopup(context, place, 'gold', t('popup.points', { points }), size);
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
  let last = cycle(corners, -1);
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
  const spec = ROCKS[rock.size];
  const { sound, sparks, shakePixels, vibrationMs } = ROCK_BLASTS[spec.blast];
  // Only a rock that leaves no pieces shatters, and dimly: debris must not look like a rock.
  if (!spec.splitsInto) shatter(context, rock, rock.outline, 'dim', 0.5);
  effects.flash(rock.x, rock.y, 'dim', rock.outline.radius * 1.4 + 14);
  effects.sparks(rock.x, rock.y, 'ink', sparks, 130 + rock.outline.radius * 2);
  effects.shake(shakePixels);
  if (vibrationMs > 0) feedback.vibrate(vibrationMs);
  feedback.playAt(sound, rock, effects.between(-2, 2));
}

function destroyEnemy(context: ViewContext, enemy: Enemy): void {
  const { effects, feedback } = context;
  const { hull, markings, isBoss } = ENEMIES[enemy.kind];
  const { color } = markings;
  shatter(context, enemy, hull, color, isBoss ? 1.6 : 0.7);
  blast(context, enemy, color, hull.radius * 3);
  if (isBoss) blast(context, enemy, 'gold', hull.radius * 2);
  effects.shake(isBoss ? 14 : 5);
  feedback.vibrate(isBoss ? 160 : 30);
  feedback.playAt(isBoss ? SOUNDS.wreck : SOUNDS.enemyDestroyed, enemy, isBoss ? -4 : 0);
}

function loseShip(context: ViewContext, state: State, ship: Ship): void {
  const { effects, feedback } = context;
  const color = seatColor(state.ships.indexOf(ship));
  shatter(context, ship, SHIP_HULL, color, 2);
  blast(context, ship, color, 100);
  effects.shake(10);
  feedback.vibrate(120);
  feedback.announce(t('announce.lives', { lives: state.lives }));
  feedback.playAt(SOUNDS.wreck, ship);
}

function takePickup(context: ViewContext, pickup: Pickup): void {
  const { color } = BADGES[pickup.kind];
  context.effects.ring(pickup.x, pickup.y, color, 60);
  context.feedback.vibrate(15);
  // An extra life has its own words and fanfare, however it is won.
  if (pickup.kind === 'life') return;
  showPopup(context, pickup, color, t(`pickup.${pickup.kind}.name`));
  context.feedback.playAt(SOUNDS.pickup, pickup);
}

function warpIn(context: ViewContext, ship: Ship): void {
  context.effects.ring(ship.x, ship.y, 'violet', 110);
  context.effects.flash(ship.x, ship.y, 'violet', 70);
}

function describeEnemy(kind: EnemyKind): string {
  return t('banner.newEnemy', {
    name: t(`enemy.${kind}.name`),
    description: t(`enemy.${kind}.description`),
  });
}

/** Between rounds, a banner names the next round and what is new in it. */
function announceRound({ feedback }: ViewContext, state: State): void {
  const round = state.round + 1;
  const kind = featuredEnemy(state, round);
  const praise = state.isRoundFlawless ? t('banner.flawless') : undefined;
  feedback.banner(t('banner.round', { round }), kind ? describeEnemy(kind) : praise);
  feedback.play(SOUNDS.cleared);
}

export function react(context: ViewContext, event: Event, state: State): void {
  const { effects, feedback } = context;
  switch (event.kind) {
    case 'runStart':
      return;
    case 'fired':
      return feedback.playAt(SOUNDS.shot, event.at, effects.between(-1, 1));
    case 'rockBroken':
      breakRock(context, event.at);
      return showPoints(context, event.at, event.points);
    case 'enemyWarned':
      if (event.at.kind === featuredEnemy(state, state.round) && state.arrivals === 1) {
        feedback.announce(t('announce.incoming', { name: t(`enemy.${event.at.kind}.name`) }));
      }
      return feedback.playAt(SOUNDS.siren, event.at, ENEMIES[event.at.kind].isBoss ? -12 : 0);
    case 'enemyArrived':
    case 'enemyLeft':
      effects.ring(event.at.x, event.at.y, 'rose', ENEMIES[event.at.kind].hull.radius * 2.5);
      return feedback.playAt(SOUNDS.spawn, event.at, -7);
    case 'enemyFired':
      return feedback.playAt(SOUNDS.enemyShot, event.at);
    case 'enemyHurt':
      effects.sparks(event.at.x, event.at.y, 'gold', 6, 190);
      return feedback.playAt(
        SOUNDS.clang,
        event.at,
        ENEMIES[event.enemy.kind].isSolidMetal ? 0 : -9,
      );
    case 'enemyDestroyed':
      destroyEnemy(context, event.at);
      return showPoints(context, event.at, event.points, 24);
    case 'missileLaunched':
      return feedback.playAt(SOUNDS.launch, event.at);
    case 'enemyMissileLaunched':
      feedback.vibrate(25);
      return feedback.playAt(SOUNDS.missileAlarm, event.at);
    case 'missileBurst':
    case 'enemyMissileBurst':
      blast(context, event.at, event.kind === 'missileBurst' ? 'gold' : 'rose', 48);
      return feedback.playAt(SOUNDS.burst, event.at);
    case 'missileShot':
      return showPoints(context, event.at, event.points);
    case 'missileLured':
      feedback.play(SOUNDS.pickup, 5);
      return showPopup(context, event.at, 'gold', t('popup.lured', { points: event.points }), 22);
    case 'pickupTaken':
      return takePickup(context, event.at);
    case 'lifeGained':
      showPopup(context, at(state.ships, 0), 'mint', t('pickup.life.name'), 22);
      feedback.announce(t('announce.lives', { lives: state.lives }));
      return feedback.play(SOUNDS.life);
    case 'jumped':
      blast(context, event.from, 'violet', 50);
      warpIn(context, event.at);
      feedback.vibrate(30);
      return feedback.playAt(SOUNDS.jump, event.at);
    case 'shieldBroken':
      blast(context, event.at, 'sky', 70);
      feedback.vibrate(50);
      return feedback.playAt(SOUNDS.shieldBroken, event.at);
    case 'shipLost':
      return loseShip(context, state, event.at);
    case 'shipSpawned':
      warpIn(context, event.at);
      return feedback.playAt(SOUNDS.spawn, event.at);
    case 'roundCleared':
      return announceRound(context, state);
    case 'roundStarted':
      for (const ship of state.ships) if (ship.isFlying) warpIn(context, ship);
      return feedback.play(SOUNDS.spawn);
  }
}
