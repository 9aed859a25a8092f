import { expect, it } from 'vitest';
import { rules } from '../../../src/games/asteroids/rules';
import { damageTarget } from '../../../src/games/asteroids/rules/damage';
import { openSpace, placeEnemy } from './support';

it.each([
  ['saucer', { scale: 0, seconds: 0.04 }],
  ['boss', { scale: 0.25, seconds: 0.9 }],
])('slows the game when a %s is destroyed', (kind, slowMotion) => {
  const { state, ship } = openSpace();
  const events = [];
  damageTarget(
    state,
    Object.assign(placeEnemy(state, kind, 600, 300), { phase: 2 }),
    ship,
    999,
    events,
  );
  expect(events.flatMap((event) => rules.slowMotion(event) ?? [])).toEqual([slowMotion]);
});
