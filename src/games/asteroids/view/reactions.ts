// The sound, shake and debris for each thing that happens.
import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import type { Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { wrappedDelta } from '../../../engine/sim/wrap';
import { ENEMIES, isNamed } from '../content/enemies';
import type { Attack } from '../content/enemy-spec';
import { isBoss } from '../rules/bosses';
import type { Event } from '../rules/events';
import { hullOf } from '../rules/hulls';
import { chainMultiplier } from '../rules/score';
import type { Enemy, Pickup, Rock, Ship, State } from '../rules/state';
import { hasSectors, isRoundWon } from '../rules/waves';
import { SOUNDS } from '../sounds';
import { t } from '../text';
import { PICKUP_BADGES, UPGRADE_BADGES } from './badges';
import { announceRound, praiseRound } from './banners';
import { seatColor } from './craft';
import { shatter } from './debris';
import { ROCK_LOOKS } from './rocks';

/** A rock's pitch at each step of the chain: the song's pentatonic scale. */
const CHAIN_SEMITONES = [0, 3, 5, 7, 10, 12, 15, 17];
const ATTACK_SOUNDS: Partial<Record<Attack['kind'], keyof typeof SOUNDS>> = {
  lance: 'lance',
  dash: 'launch',
  brood: 'spawn',
};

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

function breakRock(context: ViewContext, state: State, rock: Rock): void {
  const { effects, feedback } = context;
  const { sound, sparks, shakePixels, vibrationMs } = ROCK_BLASTS[rock.size];
  const color = rock.material === 'stone' ? 'ink' : ROCK_LOOKS[rock.material].color;
  // Only a rock that leaves no pieces shatters, and dimly: debris must not look like a rock.
  if (rock.size === 'small' || isRoundWon(state)) shatter(context, rock, rock.outline, 'dim', 0.5);
  effects.flash(rock.x, rock.y, 'dim', rock.outline.radius * 1.4 + 14);
  effects.sparks(rock.x, rock.y, color, sparks, 130 + rock.outline.radius * 2);
  effects.shake(shakePixels);
  if (vibrationMs > 0) feedback.vibrate(vibrationMs);
  feedback.playAt(sound, rock, effects.between(-2, 2));
  if (state.chain > 0)
    feedback.playAt(SOUNDS.link, rock, at(CHAIN_SEMITONES, chainMultiplier(state) - 1));
}

function destroyEnemy(context: ViewContext, enemy: Enemy): void {
  const { effects, feedback } = context;
  const { hull, markings } = ENEMIES[enemy.kind];
  const isGreat = isBoss(enemy);
  shatter(context, enemy, hull, markings.color, isGreat ? 2.2 : 0.7);
  effects.blast(enemy, markings.color, hull.radius * (isGreat ? 6 : 2.5));
  if (isGreat) effects.blast(enemy, 'gold', hull.radius * 3);
  effects.shake(isGreat ? 14 : 5);
  feedback.vibrate(isGreat ? 160 : 30);
  feedback.playAt(isGreat ? SOUNDS.wreck : SOUNDS.enemyDestroyed, enemy, isGreat ? -4 : 0);
}

function warnOf({ feedback }: ViewContext, state: State, enemy: Enemy): void {
  const { kind } = enemy;
  if (ENEMIES[kind].role === 'hazard') return feedback.playAt(SOUNDS.windUp, enemy, -12);
  if (state.arrivals === 1 && isNamed(kind))
    feedback.announce(t('announce.incoming', { name: t(`enemy.${kind}.name`) }));
  feedback.playAt(SOUNDS.siren, enemy, isBoss(enemy) ? -12 : 0);
}

function loseShip(context: ViewContext, state: State, ship: Ship): void {
  const { effects, feedback } = context;
  const color = seatColor(state.ships.indexOf(ship));
  shatter(context, ship, hullOf(ship), color, 2);
  effects.blast(ship, color, 100);
  effects.shake(10);
  feedback.vibrate(120);
  feedback.announce(t('announce.lives', { lives: state.lives }));
  feedback.playAt(SOUNDS.wreck, ship);
}

function takePickup(context: ViewContext, pickup: Pickup): void {
  const { color } = PICKUP_BADGES[pickup.kind];
  context.effects.ring(pickup.x, pickup.y, color, 60);
  context.feedback.vibrate(15);
  // An extra life has its own words and fanfare, however it is won.
  if (pickup.kind === 'life') return;
  showPopup(context, pickup, color, t(`pickup.${pickup.kind}.name`));
  context.feedback.playAt(SOUNDS.pickup, pickup);
}

function warpIn({ effects }: ViewContext, { x, y }: Ship): void {
  effects.ring(x, y, 'violet', 110);
  effects.flash(x, y, 'violet', 70);
}

export function react(context: ViewContext, event: Event, state: State): void {
  const { effects, feedback } = context;
  switch (event.kind) {
    case 'runStart':
    case 'offered':
    case 'idleChanged':
      return;
    case 'fired':
      return feedback.playAt(SOUNDS.shot, event.at, effects.between(-1, 1));
    case 'rockBroken':
      // With upgrades, rocks break too fast for each to have its points written over play.
      if (!hasSectors(state)) showPoints(context, event.at, event.points);
      return breakRock(context, state, event.at);
    case 'rockCracked':
    case 'deflected':
      effects.sparks(event.at.x, event.at.y, 'sky', 4, 150);
      return feedback.playAt(SOUNDS.tink, event.at, event.kind === 'deflected' ? -7 : 0);
    case 'enemyWarned':
      return warnOf(context, state, event.at);
    case 'enemyWindsUp':
      return feedback.playAt(SOUNDS.windUp, event.at, isBoss(event.at) ? -7 : 0);
    case 'bossPhase':
      effects.blast(event.at, 'rose', 240);
      effects.shake(9);
      feedback.vibrate(80);
      return feedback.playAt(SOUNDS.siren, event.at, -17);
    case 'enemyArrived':
    case 'enemyLeft':
      effects.ring(event.at.x, event.at.y, 'rose', ENEMIES[event.at.kind].hull.radius * 2.5);
      return feedback.playAt(SOUNDS.spawn, event.at, -7);
    case 'enemyFired':
      return feedback.playAt(SOUNDS[ATTACK_SOUNDS[event.attack] ?? 'enemyShot'], event.at);
    case 'enemyHurt':
      effects.sparks(event.at.x, event.at.y, 'gold', 6, 190);
      return feedback.playAt(
        SOUNDS.clang,
        event.at,
        ENEMIES[event.enemy.kind].isSolidMetal ? 0 : -9,
      );
    case 'enemyDestroyed':
      destroyEnemy(context, event.at);
      return showPoints(context, event.at, event.points, 20);
    case 'missileLaunched':
      return feedback.playAt(SOUNDS.launch, event.at);
    case 'enemyMissileLaunched':
      feedback.vibrate(25);
      return feedback.playAt(SOUNDS.missileAlarm, event.at);
    case 'missileBurst':
    case 'enemyMissileBurst':
      effects.blast(event.at, event.kind === 'missileBurst' ? 'gold' : 'rose', 48);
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
      effects.blast(event.from, 'violet', 50);
      warpIn(context, event.at);
      feedback.vibrate(30);
      return feedback.playAt(SOUNDS.jump, event.at);
    case 'shieldBroken':
      effects.blast(event.at, 'sky', 70);
      feedback.vibrate(50);
      return feedback.playAt(SOUNDS.shieldBroken, event.at);
    case 'shipLost':
      return loseShip(context, state, event.at);
    case 'shipSpawned':
      warpIn(context, event.at);
      return feedback.playAt(SOUNDS.spawn, event.at);
    case 'roundCleared':
      return praiseRound(feedback, state);
    case 'roundAnnounced':
      return announceRound(feedback, state);
    case 'upgraded':
      effects.blast(event.at, UPGRADE_BADGES[event.id].color, 90);
      return feedback.play(SOUNDS.upgrade);
    case 'lessonPassed':
    case 'revived':
      effects.blast(event.at, 'gold', 110);
      return feedback.play(SOUNDS.pickup);
    case 'chainRose':
      feedback.cue(t('cue.chain', { factor: chainMultiplier(state) }));
      for (const { x, y } of state.ships) effects.ring(x, y, 'gold', 70);
      return feedback.play(SOUNDS.pickup, at(CHAIN_SEMITONES, chainMultiplier(state) - 1));
    case 'chainSlipped':
      return feedback.play(SOUNDS.link, -12);
    case 'lifeCashed':
      return feedback.cue(t('cue.fullHand', { points: event.points }));
    case 'arced':
    case 'zapped': {
      const reachX = wrappedDelta(event.from.x, event.at.x, state.field.width);
      const reachY = wrappedDelta(event.from.y, event.at.y, state.field.height);
      effects.lightning(event.from, reachX, reachY, event.kind === 'arced' ? 'violet' : 'sky');
      return feedback.playAt(SOUNDS.zap, event.at);
    }
    case 'blasted':
      effects.blast(event.at, 'amber', event.radius);
      return feedback.playAt(SOUNDS.burst, event.at, -3);
    case 'nova':
      return feedback.playAt(SOUNDS.lance, event.at, -12);
    case 'rammed':
      effects.shake(7);
      feedback.vibrate(50);
      return feedback.playAt(SOUNDS.clang, event.at, -14);
    case 'roundStarted':
      for (const ship of state.ships) if (ship.isFlying) warpIn(context, ship);
      return feedback.play(SOUNDS.spawn);
  }
}
