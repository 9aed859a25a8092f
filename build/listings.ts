import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import type { Listing } from '../src/contract/listing.ts';

const list = fileURLToPath(new URL('../src/games/index.ts', import.meta.url));

/** The list of games, for code that runs in plain Node: the build's manifest and the e2e tests. */
export const { LISTINGS } = (await runnerImport<{ LISTINGS: Listing[] }>(list)).module;
