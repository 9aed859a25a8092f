// Whatever chat and mail do to a link, it gives the run that was sent or says why it cannot.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findHash } from '../../../src/app/navigation/address';
import { parseRoute } from '../../../src/app/navigation/routes';
import { LinkError, requestHash } from '../../../src/app/navigation/run-request';
import { LISTINGS } from '../../../src/games/index';
import { t } from '../../../src/i18n/index';
import { challengeTo, SITE } from '../../support/challenges';
import { usualOptions } from '../../support/options';
import { gameNamed, GAMES, planLink, suspendedFrom } from '../../support/plans';
import { aRun } from '../../support/records';

const BOAST = t('result.boast', { game: 'Pong', score: 8420 });
const INVITE = t('editor.invite', { name: 'Rain' });
const NAMES = [
  'Two words',
  'Tom & Jerry',
  'a=b',
  'x&bot=1',
  'R&amp;D=fun',
  '1+1? 100% #2 a/b',
  '#_=_ %20 %3D',
  '🧱 wall 👩‍👩‍👧',
  'קיר גדול',
  'جدار!',
];

const escapeWhole = (hash: string) => `#${encodeURIComponent(hash.slice(1))}`;

/** These lose nothing, even of a level's name. */
const HARMLESS = {
  nothing: (hash) => hash,
  'a full stop': (hash) => `${hash}.`,
  brackets: (hash) => `${hash})!%3E`,
  'CJK punctuation': (hash) => hash + encodeURI('”。'),
  'markup of _': (hash) => `${hash}_`,
  'markup of *': (hash) => `${hash}**`,
  '#_=_': (hash) => `${hash}#_=_`,
  '%23_=_': (hash) => `${hash}%23_=_`,
  'a tracker': (hash) => `${hash}&utm_source=chat`,
  wrapping: (hash) => hash.replace(/(%..|.){15}/g, '$&%0D%0A'),
  'our boast': (hash) => hash + encodeURI(` ${BOAST}`),
  'our boast with no space': (hash) => hash + encodeURI(BOAST),
  'our invitation': (hash) => hash + encodeURI(`\n${INVITE}`),
  '&amp;': (hash) => hash.replaceAll('&', '&amp;'),
  '&amp; twice': (hash) => hash.replaceAll('&', '&amp;amp;'),
  'escaping only &': (hash) => hash.replaceAll('&', '%26'),
  'escaping only ?': (hash) => hash.replace('?', '%3F'),
  'escaping it whole': escapeWhole,
  'escaping it whole twice': (hash) => escapeWhole(escapeWhole(hash)),
  'escaping it whole, then #_=_': (hash) => `${escapeWhole(hash)}#_=_`,
  'escaping it whole, then a tracker': (hash) => `${escapeWhole(hash)}&utm_source=chat`,
};

/** The run that a link starts, or the words that the player sees in its place. */
function open(hash: string, runs = []) {
  if (parseRoute(hash, LISTINGS).screen !== 'play') return 'another screen';
  try {
    const { record, request } = planLink(hash, { runs });
    const { game, mode, options, isSlow, challenge, levelName } = record;
    const { seed, isBot } = request;
    return { game, mode, seed, options, isSlow, challenge, levelName, isBot };
  } catch (error) {
    if (error instanceof LinkError) return error.message;
    throw error;
  }
}

/** From the first letter of the query. A shorter link is an ordinary link to the mode. */
function cutsOf(hash: string) {
  const cuts = Array.from(hash, (_, length) => hash.slice(0, length));
  return cuts.slice(hash.indexOf('?') + 2);
}

describe.each(GAMES.flatMap((game) => game.listing.modes.map((mode) => ({ game, mode }))))(
  'a challenge in $game.listing.id $mode.id',
  ({ game, mode }) => {
    const { rulesVersion } = mode;
    const options = usualOptions(game, mode);
    const run = { game: game.listing.id, mode: mode.id, seed: 123456789, options, isSlow: true };
    const hash = challengeTo(aRun({ ...run, score: 8420, rulesVersion, name: 'Zoë & 明?' }));
    const curve = /curve=(\w+)/.exec(hash)[1];
    const challenge = { score: 8420, rulesVersion, name: 'Zoë & 明?', curve };
    const sent = { ...run, challenge, isBot: false };

    it('survives what chat and mail do to it', () => {
      for (const [name, mangle] of Object.entries(HARMLESS)) {
        expect(open(mangle(hash)), name).toEqual(sent);
      }
      expect(open(hash.replace(/[=&]/g, encodeURIComponent))).toEqual(sent);
      expect(open(hash.replaceAll('=', '%3D'))).toEqual(sent);
    });

    it('is found in a pasted message, even with its # escaped', () => {
      const link = SITE + hash;
      const escaped = encodeURIComponent(link);
      const forms = [link, link.replace('#', '%23'), escaped, encodeURIComponent(escaped)];
      for (const form of forms) {
        expect(open(findHash(`${BOAST}\n${form}`)), form).toEqual(sent);
        expect(open(findHash(`${form} ${BOAST}`)), form).toEqual(sent);
      }
    });

    it('says so wherever it is cut', () => {
      for (const cut of cutsOf(hash)) expect(open(cut), cut).toBeTypeOf('string');
    });

    it('is never misread as another challenge', () => {
      const place = fc.integer({ min: hash.indexOf('?') + 1, max: hash.length });
      fc.assert(
        fc.property(place, fc.nat(20), fc.string({ maxLength: 3 }), (at, cut, added) => {
          const result = open(hash.slice(0, at) + added + hash.slice(at + cut));
          if (result.challenge) expect(result).toEqual(sent);
        }),
      );
    });
  },
);

describe.each([undefined, ...NAMES])('a level named %j', (levelName) => {
  const game = gameNamed('breakout');
  const mode = game.listing.modes.find(({ id }) => id === 'custom');
  const options = usualOptions(game, mode);
  const hash = requestHash('breakout', 'custom', { options, levelName });
  const sent = {
    game: 'breakout',
    mode: 'custom',
    options,
    levelName,
    isSlow: false,
    isBot: false,
  };

  it('survives what chat and mail do to it', () => {
    for (const [name, mangle] of Object.entries(HARMLESS)) {
      expect(open(mangle(hash)), name).toEqual(sent);
    }
  });

  it('keeps its layout when its own = and & are escaped like those of its name', () => {
    expect(open(hash.replace(/[=&]/g, encodeURIComponent)).options).toEqual(options);
  });

  it('says so wherever it is cut, and never opens the level that I left suspended', () => {
    const runs = [suspendedFrom(hash)];
    for (const cut of cutsOf(hash)) expect(open(cut, runs), cut).toBeTypeOf('string');
  });
});

it('finds no link in other text', () => {
  expect(findHash(`${BOAST} ${SITE} #1`)).toBeUndefined();
});
