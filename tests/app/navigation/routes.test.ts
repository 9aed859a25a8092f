import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listedModes, parseRoute } from '../../../src/app/navigation/routes';
import { LISTINGS } from '../../../src/games/index';

it('lists the games and modes of the public surface', () => {
  expect(
    LISTINGS.map(
      (game) =>
        `${game.id}: ${listedModes(game)
          .map(({ id }) => id)
          .join(' ')}`,
    ),
  ).toEqual(
    expect.arrayContaining([
      'breakout: campaign endless daily',
      'pong: ladder match versus daily',
      'asteroids: arcade classic coop daily',
    ]),
  );
});

it.each([
  ['', 'home'],
  ['#/', 'home'],
  ['#/scores', 'scores'],
  ['#/settings/', 'settings'],
  ['#/pong', 'game'],
  ['#/pong/guide', 'guide'],
  ['#/pong/versus?seed=7&bot', 'play'],
  ['#/pong/versus).', 'play'],
  ['#/breakout/editor', 'editor'],
  ['#/pong/editor', 'missing'],
  ['#/pong/versus/more', 'missing'],
  ['#/constructor', 'missing'],
  ['#/%', 'missing'],
])('routes %j to %s', (hash, screen) => {
  expect(parseRoute(hash, LISTINGS).screen).toBe(screen);
});

it('has a screen for any address', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) =>
      Boolean(parseRoute(`#/${text}`, LISTINGS).screen),
    ),
  );
});
