import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { describe, expect, it } from 'vitest';
import { catalogueFolders } from '../../build/catalogues';
import { pseudoTranslate } from '../../build/pseudo-language';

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

describe.each(catalogueFolders())('the words of %s', (scope, folder) => {
  const textOf = (language: string) => readFileSync(join(folder, `${language}.json`), 'utf8');
  const english = JSON.parse(textOf('en'));
  const languages = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));

  it.each(languages)("compile in %s, which has each of English's keys once", (language) => {
    const compiler = new MessageFormat(language);
    for (const [key, message] of Object.entries(JSON.parse(textOf(language)))) {
      expect(() => compiler.compile(message), key).not.toThrow();
      expect(message, key).toMatch(/\S/);
    }
    // `JSON.parse` would hide a key that is written twice.
    const keys = [...textOf(language).matchAll(/^\s*"([^"]+)":/gm)].map(([, key]) => key);
    expect(keys.sort()).toEqual(Object.keys(english).sort());
  });

  it('compile in the pseudo-language', () => {
    const compiler = new MessageFormat('en');
    for (const [key, message] of Object.entries(english)) {
      expect(() => compiler.compile(pseudoTranslate(message)), key).not.toThrow();
    }
  });

  it('are all used', () => {
    expect(unusedKeys(Object.keys(english), codeOf(scope))).toEqual([]);
  });
});
