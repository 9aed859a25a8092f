import { expect, it } from 'vitest';
import { catalogueFolders, readMessages } from '../../build/catalogues';

const SOURCES = Object.entries(
  import.meta.glob('../../{src,build}/**/*.{ts,tsx}', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** A game's words are asked for by its own code and the builders; the app's, by all but games. */
function codeOf(scope: string) {
  const isInScope = (path: string) =>
    scope === 'app'
      ? !path.includes('/games/')
      : new RegExp(`/games/${scope}/|/contract/`).test(path);
  return SOURCES.filter(([path]) => isInScope(path))
    .map(([, code]) => code)
    .join('\n');
}

/**
 * A key is used if the code spells it out, or has a template such as `mode.${id}.name` that fits it
 * and also names whatever fills each gap, as a string, a member or a number.
 */
function unusedKeys(keys: string[], code: string) {
  const names = new Set(
    [...code.matchAll(/'([\w.-]+)'|(\w+)(?=[:,()]| })/g)].map(([, text, member]) => text ?? member),
  );
  const isNamed = (part: string) => names.has(part) || /^\d+$/.test(part);
  const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^}]+\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]+\}/))
    .filter((literals) => /\w/.test(literals.join('')))
    .map(
      (literals) =>
        new RegExp(`^${literals.join('(\0+)').replaceAll('.', '\\.').replaceAll('\0', '.')}$`),
    );
  const isUsed = (key: string) =>
    names.has(key) ||
    templates.some((template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((gap) => isNamed(gap) || (gap !== key && isUsed(gap))),
    );
  return keys.filter((key) => !isUsed(key));
}

it('tells a used key from an unused one', () => {
  const code = "t('back'); t(`perk.${id}.name`); const PERKS = { wide: 1 };";
  const keys = ['back', 'forth', 'perk.wide.name', 'perk.gone.name', 'perk.wide.hint'];
  expect(unusedKeys(keys, code)).toEqual(['forth', 'perk.gone.name', 'perk.wide.hint']);
});

it.each(catalogueFolders())('%s uses every one of its messages', (scope, folder) => {
  expect(unusedKeys(Object.keys(readMessages('en', folder)), codeOf(scope))).toEqual([]);
});
