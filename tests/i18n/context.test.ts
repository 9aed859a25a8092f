import { expect, it } from 'vitest';
import { catalogueFolders, readMessages } from '../../build/catalogues';
import context from '../../src/i18n/context.json';

const MESSAGES = catalogueFolders().flatMap(([scope, folder]) =>
  Object.keys(readMessages('en', folder)).map((key) => ({ scope, key })),
);

/** An entry's key is patterns with | between, in which * stands for anything. */
const PATTERNS = Object.entries(context).flatMap(([section, entries]) =>
  Object.keys(entries)
    .flatMap((patterns) => patterns.split('|'))
    .map((pattern) => {
      const keys = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.+')}$`);
      const covers = ({ scope, key }) =>
        (section === scope || (section === 'games' && scope !== 'app')) && keys.test(key);
      return { name: `${section}: ${pattern}`, covers };
    }),
);

it('src/i18n/context.json has a note for every message', () => {
  const bare = MESSAGES.filter((message) => !PATTERNS.some(({ covers }) => covers(message)));
  expect(bare.map(({ scope, key }) => `${scope}: ${key}`)).toEqual([]);
});

it('src/i18n/context.json has no note for a message that is gone', () => {
  const stale = PATTERNS.filter(({ covers }) => !MESSAGES.some(covers));
  expect(stale.map(({ name }) => name)).toEqual([]);
});
