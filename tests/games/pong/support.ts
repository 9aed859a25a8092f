import fc from 'fast-check';
import { createBot, HUMAN } from '../../../src/games/pong/bot';
import { rules } from '../../../src/games/pong/rules';
import { createBall } from '../../../src/games/pong/rules/ball';
import { createInput, type Event, type Input } from '../../../src/games/pong/rules/signals';
import type { Ball, State, Style } from '../../../src/games/pong/rules/state';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1024, height: 768 };

export const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
export const screens = fc.record({ width: between(320, 1400), height: between(320, 1400) });
export const seats = fc.constantFrom(0 as const, 1 as const);

export function drag(near: number, far = 0): Input {
  return [
    { drag: near, push: 0 },
    { drag: far, push: 0 },
  ];
}

export function start(mode: string, { seed = 1, options = {}, screen = PHONE } = {}): State {
  return rules.create({ mode, seed, options, screen });
}

/** Replaces the serve with one ball in flight. */
export function putBall(state: State, fields: Partial<Ball>): Ball {
  const ball = { ...createBall(state.field.width / 2, state.field.height / 2), ...fields };
  state.phase = 'rally';
  state.balls = [ball];
  return ball;
}

export function tick(state: State, input: Input = createInput()): Event[] {
  const events: Event[] = [];
  rules.step(state, input, events);
  return events;
}

/** Plays until an event of a kind, and returns it. */
export function playUntil<Kind extends Event['kind']>(
  state: State,
  kind: Kind,
  player: (state: State) => Input = createInput,
): Event & { kind: Kind } {
  for (let ticks = 0; ticks < 100_000; ticks++) {
    const found = tick(state, player(state)).find((event) => event.kind === kind);
    if (found) return found as Event & { kind: Kind };
  }
  throw new Error(`No ${kind} happened`);
}

/** Sends a ball behind a seat's opponent, and plays the tick in which it scores. */
export function winPoint(state: State, seat: 0 | 1, fields: Partial<Ball> = {}): Event[] {
  putBall(state, { x: seat ? 0 : state.field.width, velocityX: seat ? -1 : 1, ...fields });
  return tick(state);
}

/** The share of matches that the human-like bot wins from seat 0, and their mean lengths. */
export function measure(matches: number, create: (seed: number) => State) {
  let wins = 0;
  let returns = 0;
  let points = 0;
  let ticks = 0;
  for (let seed = 1; seed <= matches; seed++) {
    const state = create(seed);
    const bot = createBot(seed, HUMAN);
    while (state.phase !== 'break') {
      for (const event of tick(state, bot(state))) if (event.kind === 'return') returns++;
    }
    wins += state.feats.wins;
    points += state.points[0] + state.points[1];
    ticks += state.tick;
  }
  return {
    percent: (100 * wins) / matches,
    rally: returns / points,
    seconds: ticks / matches / 120,
  };
}

export function ladderMatch(style: Style, seed: number, screen = PHONE): State {
  const state = start('ladder', { seed, screen });
  state.opponent!.style = style;
  return state;
}
