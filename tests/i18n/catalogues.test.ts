// Each test is named by its tag alone, so that `-t de` checks German and nothing else.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { catalogueFolders, languagesIn, readMessages } from '../../build/catalogues';
import { messageFaults } from './message-faults';

function catalogueFaults(file: string, english: Record<string, string>, language: string) {
  if (!existsSync(file)) return ['the file is missing'];
  const text = readFileSync(file, 'utf8');
  let messages;
  try {
    messages = JSON.parse(text);
  } catch (error) {
    return [`the file is not JSON: ${error.message}`];
  }
  const rules = new Intl.PluralRules(language);
  // `JSON.parse` would hide a key that is written twice.
  const written = [...text.matchAll(/^\s*"([^"]+)":/gm)].map(([, key]) => key);
  const faultsOf = (key: string) => {
    if (!(key in messages)) return [`is missing. The English is: ${english[key]}`];
    if (!(key in english)) return ['is not in en.json'];
    if (written.indexOf(key) !== written.lastIndexOf(key)) return ['is written twice'];
    return messageFaults(messages[key], english[key], rules);
  };
  return Object.keys({ ...english, ...messages }).flatMap((key) =>
    faultsOf(key).map((fault) => `"${key}" ${fault}`),
  );
}

const LANGUAGES = new Set(catalogueFolders().flatMap(([, folder]) => languagesIn(folder)));

it.each([...LANGUAGES])('%s', (language) => {
  expect(Intl.getCanonicalLocales(language)).toEqual([language]);
  const faults = catalogueFolders().flatMap(([, folder]) => {
    const file = join(folder, `${language}.json`);
    return catalogueFaults(file, readMessages('en', folder), language).map(
      (fault) => `${relative('.', file)}: ${fault}`,
    );
  });
  expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
});
