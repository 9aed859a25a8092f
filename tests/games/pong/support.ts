import fc from 'fast-check';
import { RIVAL_IDS, type RivalId } from '../../../src/games/pong/content/opponents';
import { rules } from '../../../src/games/pong/rules';
import { createBall, serveSpeed } from '../../../src/games/pong/rules/ball';
import { facing, strikeX } from '../../../src/games/pong/rules/court';
import type { Event } from '../../../src/games/pong/rules/events';
import { createInput, type Input } from '../../../src/games/pong/rules/input';
import { strikeReach } from '../../../src/games/pong/rules/paddle';
import type { Ball, State } from '../../../src/games/pong/rules/state';
import { runTick } from '../../../src/runtime/tick';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1024, height: 768 };

export const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
export const screens = fc.record({ width: between(320, 1400), height: between(320, 1400) });
export const seats = fc.constantFrom(0 as const, 1 as const);

export function drag(near: number, far = 0): Input {
  return [
    { drag: near, push: 0, isFlicking: false },
    { drag: far, push: 0, isFlicking: false },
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

export function tick(state: State, input: Input = createInput(), choice?: string): Event[] {
  const events: Event[] = [];
  runTick(rules, state, input, events, choice);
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

/** A match against a rival, on its own court. */
export function ladderMatch(id: RivalId, seed: number, screen = PHONE): State {
  return start('ladder', { seed, screen, options: { from: String(RIVAL_IDS.indexOf(id) + 1) } });
}

/** A flat ball at a serve's speed, about to meet a seat's paddle at an offset from -1 to 1. */
export function approach(state: State, seat: 0 | 1, offset: number): Ball {
  const paddle = state.paddles[seat];
  return putBall(state, {
    x: strikeX(state.field, seat) + facing(seat),
    y: paddle.y + offset * strikeReach(paddle),
    velocityX: -facing(seat) * serveSpeed(state.field),
  });
}

/** Drags both paddles onto the ball every tick, which no person could. */
export function perfectPlayers(state: State) {
  const input = createInput();
  for (const { seat, y } of state.paddles) input[seat].drag = (state.balls[0]?.y ?? y) - y;
  return input;
}

export const HELD_PUSHES = [-1, 0.05, 1];

/** A player who keeps one key or stick where it is. */
export function holding(push: number) {
  const input = createInput();
  input[0].push = push;
  return { read: () => input };
}

/** Plays a run with no offers to its end. */
export function playOut(state: State, player: { read(state: State): Input }): State {
  while (!state.isOver) tick(state, player.read(state));
  return state;
}
