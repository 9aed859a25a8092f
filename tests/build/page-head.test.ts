import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { preloadScript } from '../../build/page-head';
import { LISTINGS } from '../../src/games/index';

const languages = ['en', 'de', 'zh-Hans', 'zh-Hant'];
const names = [...languages, 'plurals', 'player', ...LISTINGS.map(({ id }) => id)];
const bundle = Object.fromEntries(
  names.map((name) => [
    name,
    {
      type: 'chunk',
      name,
      fileName: `${name}.js`,
      facadeModuleId: languages.includes(name) ? `virtual:catalogues/${name}` : name,
    },
  ]),
);

function preloadsAt(hash: string, wanted = ['en-GB'], picked?: string): string[] {
  const hrefs = [];
  const document = { createElement: () => ({}), head: { append: ({ href }) => hrefs.push(href) } };
  runInNewContext(preloadScript(bundle, LISTINGS), {
    document,
    location: { hash },
    navigator: { languages: wanted },
    localStorage: { getItem: () => picked },
  });
  return hrefs;
}

it.each([
  '',
  '#/',
  '#/daily',
  '#/daily?day=2027-01-01',
  '#/rank',
  '#/pong',
  '#/pong/guide',
  '#/breakout/editor?level=a',
  '#/pong/unknown',
])('preloads only the language at "%s"', (hash) => {
  expect(preloadsAt(hash)).toEqual(['en.js', 'plurals.js']);
});

it('preloads the game at a link to any of its modes', () => {
  for (const { id, modes } of LISTINGS) {
    for (const hash of modes.flatMap((mode) => [`#/${id}/${mode.id}`, `#/${id}/${mode.id}?bot`])) {
      expect(preloadsAt(hash)).toEqual(['en.js', 'plurals.js', 'player.js', `${id}.js`]);
    }
  }
});

it.each([
  [['fi', 'zh-TW'], undefined, 'zh-Hant.js'],
  [['zh-TW'], 'de', 'de.js'],
  [['de-CH'], 'nonsense!', 'de.js'],
  [['fi'], undefined, 'en.js'],
  [[], undefined, 'en.js'],
])('preloads for the languages %j and the pick %s only %s', (wanted, picked, file) => {
  expect(preloadsAt('#/', wanted, picked)).toEqual([file, 'plurals.js']);
});
