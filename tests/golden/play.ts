// Plays a golden run. It imports only rules and bots, so it also runs in a bare JavaScript shell.
import type { Game } from '../../src/contract/game';
import type { Rules, Setup } from '../../src/contract/rules';
import { playBot } from '../support/play';

const RUN_SECONDS = 90;

const RULES = import.meta.glob<Rules>('../../src/games/*/rules/index.ts', {
  import: 'rules',
  eager: true,
});
const BOTS = import.meta.glob<Game['createBot']>('../../src/games/*/bot.ts', {
  import: 'createBot',
  eager: true,
});

/** Moving a member of the state is no change to the game, so members are hashed in sorted order. */
function sortMembers(_name: string, value: unknown) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** 32-bit FNV-1a of the state's JSON, which holds every bit of every number. */
export function hashState(state: unknown) {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(state, sortMembers)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Says how the run stands at its end: the score and tick are for a reader, the hash for the rest. */
export function playGoldenRun(gameId: string, setup: Setup) {
  const rules = RULES[`../../src/games/${gameId}/rules/index.ts`];
  const createBot = BOTS[`../../src/games/${gameId}/bot.ts`];
  const state = playBot({ rules, createBot }, rules.create(setup), setup.seed, RUN_SECONDS);
  return { tick: state.tick, score: state.score, hash: hashState(state) };
}
