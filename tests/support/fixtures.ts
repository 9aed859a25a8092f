// What released builds wrote. A format's fixtures are never regenerated or edited.
import { readFileSync } from 'node:fs';

export const fixtureFolder = (format: number) =>
  new URL(`../fixtures/format-${format}/`, import.meta.url);

export const readFixture = (format: number, name: string) =>
  readFileSync(new URL(name, fixtureFolder(format)), 'utf8');

export const parseFixture = (format: number, name: string) => JSON.parse(readFixture(format, name));
