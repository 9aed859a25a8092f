import { describe, expect, it } from 'vitest';
import { parseRoute } from '../../../src/app/navigation/routes';
import { LinkError, readRequest, requestHash } from '../../../src/app/navigation/run-request';
import { LISTINGS } from '../../../src/games/index';
import links from '../../fixtures/format-1/links.json';
import { challengeTo } from '../../support/challenges';
import { gameNamed } from '../../support/plans';
import { aRun } from '../../support/records';

function read(hash: string, modeChanges = {}) {
  const { listing, mode, query } = parseRoute(hash, LISTINGS);
  return readRequest(gameNamed(listing.id), { ...mode, ...modeChanges }, query);
}

it('reads a seed, an option and a bot', () => {
  expect(read('#/pong/ladder?bot&seed=7')).toMatchObject({ seed: 7, isBot: true });
  expect(read('#/pong/ladder?seed=0')).toMatchObject({ seed: 0, isBot: false });
  expect(read('#/pong/ladder?seed=4294967295&bot')).toMatchObject({ seed: 2 ** 32 - 1 });
  expect(read('#/breakout/campaign?level=12').options).toEqual({ level: '12' });
});

it('reads all that it writes', () => {
  const request = {
    seed: 9,
    options: { level: 'hard' },
    challenge: { score: 0, rulesVersion: 1 },
    isSlow: true,
    isBot: true,
    isToday: true,
    levelName: 'Rain',
    triedLevelId: 'a-b',
  };
  expect(read(requestHash('pong', 'match', request))).toEqual(request);
});

it('reads the links that format 1 shared', () => {
  expect(read(links.challenge)).toMatchObject({
    seed: 3,
    options: { level: 'hard' },
    challenge: { score: 50, rulesVersion: 1 },
    isSlow: true,
  });
  const { levelKit } = gameNamed('breakout');
  const sent = levelKit.decode(links.level.split('=')[1]);
  expect(levelKit.decode(read(links.level).options.layout)).toEqual({ cells: sent.cells });
});

it.each([
  ['#/pong/ladder?seed=seven', /seed must be/],
  ['#/pong/ladder?seed=-1', /seed must be/],
  ['#/pong/ladder?seed=4294967296', /seed must be/],
  ['#/pong/ladder?se', /cut short/],
  ['#/breakout/campaign?level=0', /not one of the choices/],
  ['#/breakout/campaign?level=9999', /not one of the choices/],
  ['#/pong/match?level=constructor', /not one of the choices/],
  ['#/pong/ladder?beat=50&seed=7', /cut short or changed/],
  ['#/pong/ladder?seed=7&check=abcd', /cut short or changed/],
  ['#/breakout/custom?layout', /cut short/],
  ['#/breakout/custom?name=Rain', /no level/],
  [`#/pong/ladder?x=${'x'.repeat(5000)}`, /far longer/],
])('names what is wrong with a link (%#)', (hash, cause) => {
  expect(() => read(hash)).toThrow(LinkError);
  expect(() => read(hash)).toThrow(cause);
});

describe('a challenge from other rules', () => {
  const setUnder = (rulesVersion: number, options = {}) =>
    challengeTo(aRun({ mode: 'match', rulesVersion, options }));

  it.each([1, 2, 3])('plays under rules 3, and remembers that it was set under %i', (version) => {
    const { challenge } = read(setUnder(version), { rulesVersion: 3 });
    expect(challenge).toMatchObject({ score: 100, rulesVersion: version });
  });

  it.each([{}, { level: 'legend' }, { weather: 'rain' }])(
    'asks for an update if they are newer, with the options %j',
    (options) => {
      expect(() => read(setUnder(4, options), { rulesVersion: 3 })).toThrow(/newer version/);
    },
  );

  it('cannot pass for one from the present rules', () => {
    const forged = setUnder(2).replace('rules=2', 'rules=3');
    expect(() => read(forged, { rulesVersion: 3 })).toThrow(/changed/);
  });
});

it.each([
  ['\u2069\u202eRain\n', 'Rain'],
  [`${'a'.repeat(23)}🧱`, 'a'.repeat(23)],
  ['\u202e', undefined],
])("cleans a level's name as it does a player's (%#)", (name, cleaned) => {
  const query = new URLSearchParams({ name, seed: '7' });
  expect(read(`#/breakout/endless?${query}`).levelName).toBe(cleaned);
});
