import type { Frame, ViewContext } from '../../../contract/view';
import { NEAR_BLACK } from '../../../engine/render/colors';
import { Pulse } from '../../../engine/render/pulse';
import { clamp, FULL_TURN, lerp } from '../../../engine/sim/math';
import { secondsToTicks, TICK_SECONDS } from '../../../engine/sim/time';
import { BOSS_LOOKS } from '../content/boss-looks';
import { bossHealthShare, hazardProgress, isEnraged } from '../rules/boss';
import { isCore } from '../rules/brick-queries';
import { cellX, cellY, rowTop } from '../rules/cells';
import { COLUMNS, MIDDLE_COLUMN, type Hazard, type State } from '../rules/state';
import { BOSS } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { EYES, ghostOf, JAW } from './boss-art';
import type { BrickArt } from './brick-art';
import { PICTURE_CELL } from './pictures';

const SIDES = [-1, 1];
const BODY_ROW = 3.5;
/** From a limb's root to the centre of its sprite. */
const LIMB_REACH = 85;
const GEM_SCALE = 1.3;
const BREATH_SECONDS = { calm: 3, enraged: 1.4 };
const FRESH_TICKS = secondsToTicks(0.3);
const WIND_UP_TICKS = secondsToTicks(0.6);
/** How far the jaw hangs below the mouth's row. Clenched, it covers a gem there. */
const GAPE = { clenched: 4, resting: 21, widest: 36 };
/** Its blasts come under three a second, as for anything that flashes. */
const DEATH = { seconds: 1.6, blasts: 4, rays: 9 };

function rowMiddleX(state: State, row: number): number {
  return cellX(state, Math.floor(row) * COLUMNS + MIDDLE_COLUMN);
}

function isAnnounced(hazard: Hazard): boolean {
  return hazardProgress(hazard) < 0;
}

function isWindingUp({ boss, hazards }: State): boolean {
  return hazards.length > 0 ? hazards.some(isAnnounced) : (boss?.restTicks ?? 0) < WIND_UP_TICKS;
}

interface BossView {
  /** Call once a frame, before drawing. Returns whether there is a boss to draw. */
  update(state: State, frame: Frame<unknown>): boolean;
  drawBody(state: State): void;
  drawFace(state: State): void;
}

/** A boss as a creature: a ghostly body behind its bricks, and a face and gems over them. */
export function createBossView(
  { painter, effects, feedback }: ViewContext,
  art: BrickArt,
): BossView {
  const { context } = painter;
  const death = new Pulse(DEATH.seconds);
  /** Eases to 1 as an attack nears. */
  let menace = 0;
  /** From 1 at a hit on a gem to 0 as it opens again. */
  let pain = 0;
  let breathAngle = 0;
  let blastsLeft = 0;
  let isDead = false;
  /** It fades at the end of its death. */
  let opacity = 1;
  let middleX = 0;

  function update(state: State, { seconds, alpha }: Frame<unknown>): boolean {
    const { boss, world, tick } = state;
    if (!boss) return false;
    const { isMotionReduced } = effects;
    const health = bossHealthShare(state);
    // A run that is resumed long after the blow does not show the death again.
    const isFresh = state.phase === 'playing' || state.phaseTicks < FRESH_TICKS;
    if (health === 0 && !isDead && isFresh) death.trigger();
    isDead = health === 0;
    pain = isDead ? 1 : boss.shutTicks / BOSS.shutTicks;
    menace = lerp(menace, Number(isWindingUp(state)), seconds > 0 ? Math.min(1, seconds * 9) : 1);
    middleX = rowMiddleX(state, BOSS_LOOKS[world].eyeRow);
    if (!isMotionReduced) {
      breathAngle += (FULL_TURN * seconds) / BREATH_SECONDS[isEnraged(state) ? 'enraged' : 'calm'];
      middleX += 5 * pain ** 3 * Math.sin((tick + alpha) * TICK_SECONDS * 50);
    }
    death.fade(seconds);
    opacity = isDead ? Math.min(1, death.level * 4) : 1;
    blowUp(state);
    return opacity > 0;
  }

  function drawBody(state: State): void {
    const look = BOSS_LOOKS[state.world];
    const { body, limbs } = ghostOf(look);
    // In death it shrinks, and its limbs fly off.
    const spread = isDead && !effects.isMotionReduced ? (1 - death.level) ** 2 : 0;
    const scale = 1 + 0.025 * Math.sin(breathAngle) + 0.06 * menace - 0.6 * spread;
    for (const side of SIDES) {
      for (const { shape, x, y, angle, scale: limbScale } of look.limbs) {
        placeAtRow(state, BODY_ROW, scale);
        context.scale(side, 1);
        context.translate(x * (1 + 4 * spread), y * (1 + 6 * spread));
        const swing = 0.12 * Math.sin(breathAngle + x + side) + 0.25 * pain - 0.5 * menace;
        context.rotate(angle + swing + 2 * spread);
        painter.stamp(limbs[shape], LIMB_REACH * limbScale, 0, opacity, limbScale);
      }
    }
    placeAtRow(state, BODY_ROW, scale);
    painter.stamp(body, 0, 0, opacity);
    if (isDead && !effects.isMotionReduced) drawDeathRays();
    painter.world();
    // Horns and rays would cross the HUD.
    context.clearRect(0, 0, state.field.width, state.court.top);
  }

  function drawFace(state: State): void {
    const { eyeRow, eyeColumns, mouthRow } = BOSS_LOOKS[state.world];
    const eyeX = eyeColumns * PICTURE_CELL.width;
    const mood = currentMood();
    const gape = isDead
      ? GAPE.widest
      : pain > 0
        ? GAPE.clenched
        : lerp(GAPE.resting, GAPE.widest, menace) + Math.sin(breathAngle);
    for (const side of SIDES) {
      placeAtRow(state, eyeRow);
      context.scale(side, 1);
      painter.glow(eyeX, 0, 60, 'rose', menace * opacity);
      painter.stamp(EYES[mood], eyeX, 0, opacity);
    }
    drawGems(state);
    if (mood === 'calm' || mood === 'fierce') drawPupils(state, eyeRow, eyeX);
    // Rows may sway apart, and the jaw keeps to its own.
    const jawShiftX = rowMiddleX(state, mouthRow) - rowMiddleX(state, eyeRow);
    placeAtRow(state, mouthRow, 1, jawShiftX);
    painter.stamp(JAW, 0, gape, opacity);
    painter.world();
  }

  function currentMood(): keyof typeof EYES {
    if (isDead) return 'dead';
    if (pain > 0) return 'hurt';
    return menace > 0.5 ? 'fierce' : 'calm';
  }

  /** Chooses the picture's coordinates, with the origin in the middle of a row. */
  function placeAtRow(state: State, row: number, scale = 1, shiftX = 0): void {
    const size = (scale * state.court.cellWidth) / PICTURE_CELL.width;
    painter.place(middleX + shiftX, rowTop(state, row + 0.5), 0, size);
  }

  function drawGems(state: State): void {
    const { bricks, court } = state;
    painter.world();
    for (let cell = 0; cell < bricks.length; cell++) {
      const brick = bricks[cell];
      if (!brick || !isCore(brick)) continue;
      const x = cellX(state, cell);
      const y = cellY(state, cell);
      // A shut gem is small and unlit.
      if (pain === 0) painter.glow(x, y, court.cellWidth * 1.4, 'sky', 0.9);
      painter.stamp(art.spriteOf(brick), x, y, 1, pain > 0 ? 1 : GEM_SCALE);
    }
  }

  /** It watches the ball, and the paddle once it means to attack. */
  function drawPupils(state: State, eyeRow: number, eyeX: number): void {
    const watched = (currentMood() === 'calm' && state.balls[0]) || state.paddle;
    const down = watched.y - rowTop(state, eyeRow + 0.5);
    placeAtRow(state, eyeRow);
    painter.context.fillStyle = NEAR_BLACK;
    for (const side of SIDES) {
      const across = watched.x - middleX - side * eyeX;
      painter.pill(
        side * (eyeX + 2) + clamp(across / 14, -10, 10),
        4 + clamp(down / 60, -3, 3),
        7,
        16,
      );
    }
  }

  /** Light breaks out of it, farther and farther. */
  function drawDeathRays(): void {
    const age = 1 - death.level;
    context.beginPath();
    for (let ray = 0; ray < DEATH.rays; ray++) {
      const from = (ray / DEATH.rays) * FULL_TURN + age;
      context.moveTo(0, 0);
      context.arc(0, 0, 2400 * age, from, from + 0.1 + 0.15 * age);
    }
    painter.fillVivid('gold', 0.3 * opacity);
    context.fill();
  }

  /** Blasts go off over its body as it dies, and the last and largest in its middle. */
  function blowUp(state: State): void {
    const before = blastsLeft;
    blastsLeft = Math.ceil(death.level * DEATH.blasts);
    if (blastsLeft >= before) return;
    const isLast = blastsLeft === 0;
    const place = {
      x: middleX + (isLast ? 0 : effects.between(-110, 110)),
      y: rowTop(state, isLast ? BODY_ROW : effects.between(1, 7)),
    };
    effects.blast(place, isLast ? 'gold' : BOSS_LOOKS[state.world].color, isLast ? 300 : 110);
    effects.shake(isLast ? 10 : 5);
    feedback.playAt(SOUNDS.blast, place, isLast ? -7 : 0);
  }

  return { update, drawBody, drawFace };
}
