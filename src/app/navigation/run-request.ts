// What the query of a link to a mode asks for, and the link that asks for it.
import type { Game } from '../../contract/game';
import type { Mode, Option } from '../../contract/listing';
import { checksum } from '../../engine/sim/checksum';
import { t } from '../../i18n';
import type { Challenge } from '../../storage/records';
import { hashOf } from './address';
import { cleanName, decodeCurve, decodeName, encodeName } from './challenge-codes';

const MAX_SEED = 2 ** 32 - 1;
const MAX_LINK_LENGTH = 4000;
/** Parameters that say something by being there. All others need a value. */
const FLAGS = ['bot', 'slow', 'today'];
const VALUED = ['beat', 'by', 'check', 'curve', 'day', 'name', 'rank', 'rules', 'seed', 'try'];

export interface RunRequest {
  seed?: number;
  /** Only the options that the link names. */
  options: Record<string, string>;
  challenge?: Challenge;
  isSlow?: boolean;
  isBot?: boolean;
  /** Today's daily, and no earlier day's that is still suspended. */
  isToday?: boolean;
  /** An earlier day's daily. */
  day?: string;
  /** The rank whose content a challenge was set with. */
  rank?: number;
  levelName?: string;
  /** The own level that the editor is trying out. */
  triedLevelId?: string;
}

/** Its message tells the player what is wrong with the link. */
export class LinkError extends Error {}

function readWholeNumber(text: string | null, most: number, problem: string): number | undefined {
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > most) throw new LinkError(problem);
  return Number(text);
}

function readLayout({ levelKit }: Game, code: string): string {
  if (!levelKit) throw new LinkError(t('link.noLevel'));
  const level = levelKit.decode(code);
  if ('problem' in level) throw new LinkError(level.problem);
  const problem = levelKit.findProblem(level);
  if (problem) throw new LinkError(problem);
  return levelKit.encode(level);
}

function readOption(game: Game, option: Option, value: string): string {
  if (option.kind === 'layout') return readLayout(game, value);
  if (option.kind === 'name') return cleanName(value);
  const levels = game.career.campaign?.sets.flatMap((set) => set.levels) ?? [];
  const known =
    option.kind === 'choice'
      ? option.choices.map((each) => each.value)
      : levels.map((_, index) => String(index + 1));
  if (!known.includes(value)) throw new LinkError(t('link.badOption', { option: option.label() }));
  return value;
}

function senderParameters(challenge: Challenge | undefined): Record<string, string> {
  return {
    ...(challenge?.name && { by: encodeName(challenge.name) }),
    ...(challenge?.curve && { curve: challenge.curve }),
  };
}

/** A link leaves out an empty name, which at its end would look as if it had been cut off. */
function statedOptions(options: RunRequest['options']): [string, string][] {
  return Object.entries(options).filter(([, value]) => value !== '');
}

/** A challenge that lost a digit on the way would be another game, so it carries a check. */
function checkOf({ challenge, seed, isSlow, options, rank }: RunRequest): string {
  const sortedOptions = statedOptions(options).sort(([a], [b]) => (a < b ? -1 : 1));
  const rules = challenge && challenge.rulesVersion > 1 ? [challenge.rulesVersion] : [];
  // Only what the link has, so that links from before there were names and curves still pass.
  const sender = Object.entries(senderParameters(challenge));
  return checksum(
    JSON.stringify([
      challenge?.score,
      seed,
      Boolean(isSlow),
      sortedOptions,
      ...rules,
      ...sender,
      ...(rank ? [{ rank }] : []),
    ]),
  );
}

/** Whether the query ends part-way through a parameter's name. */
function isCutInName(mode: Mode, query: URLSearchParams): boolean {
  const [name = '', value] = [...query].at(-1) ?? [];
  const names = [...VALUED, ...mode.options.map(({ id }) => id)];
  return value === '' && !FLAGS.includes(name) && names.some((each) => each.startsWith(name));
}

function readChallenge(query: URLSearchParams): Challenge | undefined {
  const read = (name: string): number | undefined =>
    readWholeNumber(query.get(name), Number.MAX_SAFE_INTEGER, t('link.badChallenge'));
  const score = read('beat');
  if (score === undefined) return undefined;
  const name = decodeName(query.get('by') ?? '');
  const curve = query.get('curve');
  return {
    score,
    rulesVersion: read('rules') || 1,
    ...(name && { name }),
    // One that cannot be read is left out, and so fails the check.
    ...(curve && decodeCurve(curve, score) && { curve }),
  };
}

/** Throws a `LinkError`, rather than give another run than the one that was sent. */
export function readRequest(game: Game, mode: Mode, query: URLSearchParams): RunRequest {
  if (String(query).length > MAX_LINK_LENGTH) throw new LinkError(t('link.tooLong'));
  if (isCutInName(mode, query)) throw new LinkError(t('link.cutShort'));
  const challenge = readChallenge(query);
  // Asked first, since newer rules may have options that would look like damage here.
  if (challenge && challenge.rulesVersion > mode.rulesVersion) {
    throw new LinkError(t('link.newerRules'));
  }
  const options: Record<string, string> = {};
  for (const option of mode.options) {
    const value = query.get(option.id);
    if (value !== null) options[option.id] = readOption(game, option, value);
    else if (option.kind === 'layout' && String(query)) throw new LinkError(t('link.noLevel'));
  }
  const request: RunRequest = {
    seed: readWholeNumber(query.get('seed'), MAX_SEED, t('link.badSeed', { most: MAX_SEED })),
    options,
    challenge,
    isSlow: query.has('slow'),
    isBot: query.has('bot'),
    isToday: query.has('today'),
    day: mode.isDaily ? (query.get('day') ?? undefined) : undefined,
    rank:
      challenge &&
      readWholeNumber(query.get('rank'), Number.MAX_SAFE_INTEGER, t('link.badChallenge')),
    levelName: cleanName(query.get('name') ?? '') || undefined,
    triedLevelId: query.get('try') ?? undefined,
  };
  // The check comes last, so any words that were pasted after the link are stuck to its end.
  const isChecked = query.get('check')?.startsWith(checkOf(request));
  if ((challenge || query.has('check')) && !isChecked) {
    throw new LinkError(t('link.badChallenge'));
  }
  return request;
}

/** The level's code or the check goes last, where a cut shows and trailing words do no harm. */
export function requestHash(gameId: string, modeId: string, request: RunRequest): string {
  const { challenge, seed, levelName, triedLevelId } = request;
  return hashOf([gameId, modeId], {
    ...(challenge && { beat: String(challenge.score) }),
    ...(seed !== undefined && { seed: String(seed) }),
    ...(request.isBot && { bot: '1' }),
    ...(request.isToday && { today: '1' }),
    ...(request.day && { day: request.day }),
    ...(challenge && request.rank && { rank: String(request.rank) }),
    ...(triedLevelId && { try: triedLevelId }),
    ...(levelName && { name: levelName }),
    ...Object.fromEntries(statedOptions(request.options)),
    ...(request.isSlow && { slow: '1' }),
    ...(challenge && challenge.rulesVersion > 1 && { rules: String(challenge.rulesVersion) }),
    ...senderParameters(challenge),
    ...(challenge && { check: checkOf(request) }),
  });
}
