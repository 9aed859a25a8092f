// Decides which run a link to a mode opens. It reads and writes nothing itself.
import type { Game } from '../../contract/game';
import type { ChoiceOption, Mode, NameOption, Option } from '../../contract/listing';
import type { BaseState } from '../../contract/rules';
import { t } from '../../i18n';
import { restoreState } from '../../runtime/saved-state';
import { newRecord, type RunRecord } from '../../storage/records';
import { LinkError, type RunRequest } from '../navigation/run-request';
import { levelProgress, nextLevel } from '../profile/campaign';
import { dailySeed, isPlayableDay } from '../profile/daily';
import { isCheckpointOpen } from '../profile/ladder';
import type { Standing } from '../profile/rank';
import { runsOfMode } from '../profile/scores';
import { resumableRuns } from '../profile/suspended';

/** What planning needs to know of the player. */
export interface Profile {
  /** All of this game's. */
  runs: readonly RunRecord[];
  today: string;
  standing: Standing;
  prefersSlow: boolean;
  lastChoice(option: ChoiceOption): string;
  lastName(option: NameOption): string;
}

export interface Plan {
  game: Game;
  mode: Mode;
  request: RunRequest;
  record: RunRecord;
  /** A suspended run's state. A new run has none until it knows the screen. */
  savedState: BaseState | undefined;
  /** The link asks for another run than the suspended one: the player must choose. */
  conflictsWithSave: boolean;
  /** Once slowed, a run stays slowed. */
  isSlow: boolean;
  /** A bot's run and a try from the editor leave no trace. */
  isStored: boolean;
  /** A link began it on a level or at a checkpoint that is still locked: it plays, but opens nothing. */
  isPastLocks: boolean;
  /** The player has yet to score in a run that could teach, and this one may. */
  isFirstRun: boolean;
  /** Suspended runs that could not be opened, for the caller to set aside. */
  damagedRuns: RunRecord[];
  /** The mode has a suspended run from a newer build, which is left as it is. */
  hasNewerRun: boolean;
}

function defaultValue(option: Option, game: Game, request: RunRequest, profile: Profile): string {
  const campaign = game.career.campaign;
  // A challenge that is older than an option was played without it.
  if (option.kind === 'choice')
    return request.challenge ? option.initial : profile.lastChoice(option);
  if (option.kind === 'name') return profile.lastName(option);
  if (option.kind === 'level' && campaign) return String(nextLevel(campaign, profile.runs));
  throw new LinkError(t('link.noLevel'));
}

function newRun(game: Game, mode: Mode, request: RunRequest, profile: Profile): RunRecord {
  const day = request.day ?? profile.today;
  if (request.day && !isPlayableDay(day, profile.today)) throw new LinkError(t('link.badDay'));
  const daysSeed = mode.isDaily ? dailySeed(day) : undefined;
  const givenSeed = request.seed ?? daysSeed;
  const seed = givenSeed ?? Math.floor(Math.random() * 2 ** 32);
  // A given seed is the same game for everyone, so the player's own rank has no say in it.
  const rank = givenSeed === undefined && !request.isBot ? profile.standing.rank : request.rank;
  const options = mode.options.map((option) => [
    option.id,
    request.options[option.id] ?? defaultValue(option, game, request, profile),
  ]);
  return {
    ...newRecord(),
    kind: 'run',
    game: game.listing.id,
    mode: mode.id,
    rulesVersion: mode.rulesVersion,
    seed,
    isSeedFixed: request.seed !== undefined,
    options: Object.fromEntries(options),
    isSlow: Boolean(request.isSlow) || profile.prefersSlow,
    ...(request.isSlow && { isSlowFixed: true }),
    ...(seed === daysSeed && { day, isLate: day !== profile.today }),
    ...(rank && { rank }),
    ...(request.challenge && { challenge: request.challenge }),
    ...(request.levelName && { levelName: request.levelName }),
    name: '',
    score: 0,
    ticks: 0,
    stats: {},
  };
}

/** Whether a run is all that a link asks for. What the link leaves open, the run decides. */
function satisfies(run: RunRecord, request: RunRequest, today: string): boolean {
  const { seed = run.seed, challenge = run.challenge } = request;
  return (
    seed === run.seed &&
    challenge?.score === run.challenge?.score &&
    challenge?.name === run.challenge?.name &&
    Object.entries(request.options).every(([id, value]) => run.options[id] === value) &&
    (!request.isSlow || run.isSlow) &&
    (!request.day || run.day === request.day) &&
    (!request.isToday || run.day === today)
  );
}

function startsPastLocks(game: Game, mode: Mode, run: RunRecord, profile: Profile): boolean {
  const { campaign, ladder } = game.career;
  const checkpoint = ladder && run.options[ladder.optionId];
  if (ladder && checkpoint) return !isCheckpointOpen(ladder, profile.runs, Number(checkpoint));
  const option = mode.options.find(({ kind }) => kind === 'level');
  if (!campaign || !option) return false;
  return !levelProgress(campaign, profile.runs)[Number(run.options[option.id]) - 1]?.isOpen;
}

/** The first of some suspended runs that opens, and the damaged ones before it. */
function openFirst(
  game: Game,
  runs: RunRecord[],
): Pick<Plan, 'savedState' | 'damagedRuns'> & { saved?: RunRecord } {
  for (const [index, run] of runs.entries()) {
    const state = run.suspended && restoreState(game.rules, run.suspended);
    if (typeof state !== 'object') continue;
    return { saved: run, savedState: state, damagedRuns: runs.slice(0, index) };
  }
  return { savedState: undefined, damagedRuns: runs };
}

/** A daily or a challenge has no lesson, and a run that scored nothing may have been left during one. */
function isNewcomer({ runs }: Profile): boolean {
  return runs.every((run) => run.day !== undefined || run.isSeedFixed || run.score === 0);
}

/** Throws a `LinkError` if the link names too little to start a run from. */
export function planRun(game: Game, mode: Mode, request: RunRequest, profile: Profile): Plan {
  const isStored = !request.isBot && !request.triedLevelId;
  const suspended = isStored ? runsOfMode(profile.runs, mode).filter((run) => run.suspended) : [];
  const resumable = resumableRuns(suspended, game);
  const { saved, savedState, damagedRuns } = openFirst(game, resumable);
  const record = saved ?? newRun(game, mode, request, profile);
  const seemedLocked = isStored && startsPastLocks(game, mode, record, profile);
  return {
    game,
    mode,
    request,
    record,
    savedState,
    conflictsWithSave: saved !== undefined && !satisfies(saved, request, profile.today),
    isSlow: record.isSlow || profile.prefersSlow,
    isStored,
    // Asked again each time: storage that answers late may show that the level was open.
    get isPastLocks() {
      return seemedLocked && startsPastLocks(game, mode, record, profile);
    },
    isFirstRun: isStored && isNewcomer(profile) && !mode.isDaily && !record.isSeedFixed,
    damagedRuns,
    hasNewerRun: resumable.length < suspended.length,
  };
}
