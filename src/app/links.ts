// What the query of a link to a mode asks for, and the link that challenges a friend.
import { checksum } from '../engine/sim/checksum';
import type { Mode, Option } from '../games/game';
import type { RunRecord } from '../storage/records';
import { hashOf } from './routes';
import { TEXT } from './text';

const MAX_SEED = 2 ** 32 - 1;
const MAX_LINK_LENGTH = 4000;

export interface RunRequest {
  seed: number | undefined;
  /** Only the options that the link names. */
  options: Record<string, string>;
  scoreToBeat: number | undefined;
  isSlow: boolean;
  isBot: boolean;
}

function wholeNumber(text: string | null, most: number, complaint: string): number | undefined {
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > most) throw new Error(complaint);
  return Number(text);
}

function readOption(option: Option, value: string): string {
  if (option.kind === 'layout') {
    const cells = option.kit.decode(value);
    const problem = option.kit.findProblem(cells);
    if (problem) throw new Error(problem);
    return option.kit.encode(cells);
  }
  const known =
    option.kind === 'choice'
      ? option.choices.map((each) => each.value)
      : option.sets.flatMap((set) => set.levels).map((_, index) => String(index + 1));
  if (!known.includes(value)) throw new Error(TEXT.link.badOption(option.label));
  return value;
}

/** A challenge that lost a digit on the way would be another game, so it carries a check. */
function checkOf({ scoreToBeat, seed, isSlow, options }: Omit<RunRequest, 'isBot'>): string {
  return checksum(JSON.stringify([scoreToBeat, seed, isSlow, Object.entries(options).sort(byId)]));
}

function byId([a]: [string, string], [b]: [string, string]): number {
  return a < b ? -1 : 1;
}

/** Throws an error whose message tells the player what is wrong with the link. */
export function readRequest(mode: Mode, query: URLSearchParams): RunRequest {
  if (String(query).length > MAX_LINK_LENGTH) throw new Error(TEXT.link.tooLong);
  const options: Record<string, string> = {};
  for (const option of mode.options) {
    const value = query.get(option.id);
    if (value !== null) options[option.id] = readOption(option, value);
  }
  const request = {
    seed: wholeNumber(query.get('seed'), MAX_SEED, TEXT.link.badSeed),
    options,
    scoreToBeat: wholeNumber(query.get('beat'), Number.MAX_SAFE_INTEGER, TEXT.link.badChallenge),
    isSlow: query.has('slow'),
    isBot: query.has('bot'),
  };
  const isChallenge = query.has('beat') || query.has('check');
  if (isChallenge && query.get('check') !== checkOf(request)) {
    throw new Error(TEXT.link.badChallenge);
  }
  return request;
}

export function challengeHash({ game, mode, seed, options, score, isSlow }: RunRecord): string {
  return hashOf([game, mode], {
    beat: String(score),
    seed: String(seed),
    ...options,
    ...(isSlow && { slow: '1' }),
    check: checkOf({ scoreToBeat: score, seed, isSlow, options }),
  });
}
