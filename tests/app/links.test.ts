import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { challengeHash, readRequest } from '../../src/app/links';
import { parseRoute } from '../../src/app/routes';
import { loadGames } from '../../src/games/index';
import { usualOptions } from '../support/options';
import { aRun } from '../support/records';

const GAMES = await loadGames();

/** The request, or the message that the player would see. */
function open(hash: string) {
  const route = parseRoute(hash, GAMES);
  if (route.screen !== 'play') return route.screen;
  try {
    return readRequest(route.mode, route.query);
  } catch (error) {
    // Anything else would be a slip of the parser's, in words that mean nothing to a player.
    expect(error.constructor).toBe(Error);
    return error.message;
  }
}

it('reads a seed and a bot', () => {
  expect(open('#/pong/ladder?bot&seed=7')).toMatchObject({ seed: 7, isBot: true });
  expect(open('#/pong/ladder?seed=0')).toMatchObject({ seed: 0, isBot: false });
});

it.each([
  ['#/pong/ladder?seed=seven', /seed must be/],
  ['#/pong/ladder?seed=4294967296', /seed must be/],
  ['#/breakout/campaign?level=61', /not one of the choices/],
  ['#/pong/ladder?beat=50&seed=7', /cut short or changed/],
  [`#/pong/ladder?x=${'x'.repeat(5000)}`, /far longer/],
])('names what is wrong with a link (%#)', (hash, cause) => {
  expect(open(hash)).toMatch(cause);
});

describe.each(GAMES.flatMap((game) => game.modes.map((mode) => ({ game, mode }))))(
  'a challenge in $game.id $mode.id',
  ({ game, mode }) => {
    const options = usualOptions(mode);
    const hash = challengeHash(
      aRun({ game: game.id, mode: mode.id, options, seed: 123456789, score: 8420, isSlow: true }),
    );
    const request = { seed: 123456789, options, scoreToBeat: 8420, isSlow: true, isBot: false };

    it('survives what chat and mail do to it', () => {
      const wrapped = hash.replace(/.{15}/g, '$&%0A');
      for (const form of [
        hash,
        `${hash}.`,
        `${hash})!`,
        `${hash}%3E`,
        `${hash}*`,
        hash + encodeURI('”。'),
        wrapped,
        hash.replaceAll('&', '&amp;'),
        `${hash}&utm_source=chat`,
      ]) {
        expect(open(form)).toEqual(request);
      }
    });

    it('is never misread when mangled', () => {
      const queryStart = hash.indexOf('?') + 1;
      const place = fc.integer({ min: queryStart, max: hash.length });
      fc.assert(
        fc.property(place, fc.nat(200), fc.string({ maxLength: 3 }), (at, cut, added) => {
          const result = open(hash.slice(0, at) + added + hash.slice(at + cut));
          if (result.scoreToBeat !== undefined) expect(result).toEqual(request);
        }),
      );
    });
  },
);
