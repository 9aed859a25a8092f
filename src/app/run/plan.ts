// Decides which run a link to a mode opens.
import * as v from 'valibot';
import type { Game, Mode, Option } from '../../games/game';
import type { BaseState } from '../../games/game-rules';
import { newestFirst, suspendedRun } from '../../storage/career';
import { asDamaged, asFinished, newRecord, type RunRecord } from '../../storage/records';
import { dailySeed, today } from '../daily';
import type { RunRequest } from '../links';
import { nextLevel } from '../progress';
import { choice, setting } from '../settings';
import { runsOf, store } from '../store';
import { TEXT } from '../text';
import { toast } from '../ui/notices';

export interface Plan {
  game: Game;
  mode: Mode;
  record: RunRecord;
  /** A suspended run's state. A new run has none until it knows the screen. */
  savedState: BaseState | undefined;
  /** The link asks for another run than the suspended one: the player must choose. */
  isContested: boolean;
  isBot: boolean;
}

/** Records a suspended run's score as it stands, which frees its mode for a new run. */
export function endSuspended(run: RunRecord): void {
  store.save(asFinished(run));
}

function restore(game: Game, run: RunRecord): BaseState | undefined {
  try {
    return v.parse(game.rules.schema, JSON.parse(run.suspended?.state ?? ''));
  } catch {
    return undefined;
  }
}

function usualValue(option: Option, game: Game, mode: Mode): string {
  if (option.kind === 'choice') return choice(option, game, mode);
  if (option.kind === 'level') return String(nextLevel(option, runsOf(game)));
  // Continue names no layout, and Play again must still find it.
  const lastLayout = newestFirst(runsOf(game)).find((run) => run.mode === mode.id)?.options[
    option.id
  ];
  if (!lastLayout) throw new Error(TEXT.link.noLevel);
  return lastLayout;
}

function newRun(game: Game, mode: Mode, request: RunRequest): RunRecord {
  const day = today();
  const seed =
    request.seed ?? (mode.isDaily ? dailySeed(day) : Math.floor(Math.random() * 2 ** 32));
  const options = mode.options.map((option) => [
    option.id,
    request.options[option.id] ?? usualValue(option, game, mode),
  ]);
  return {
    ...newRecord(),
    kind: 'run',
    game: game.id,
    mode: mode.id,
    seed,
    options: Object.fromEntries(options),
    isSlow: request.isSlow || setting('slowSpeed'),
    ...(mode.isDaily && seed === dailySeed(day) && { day }),
    ...(request.scoreToBeat !== undefined && { scoreToBeat: request.scoreToBeat }),
    name: setting('name'),
    score: 0,
    ticks: 0,
    stats: {},
  };
}

function fits(run: RunRecord, { seed, options }: RunRequest): boolean {
  const hasOptions = Object.entries(options).every(([id, value]) => run.options[id] === value);
  return hasOptions && (seed ?? run.seed) === run.seed;
}

export function planRun(game: Game, mode: Mode, request: RunRequest): Plan {
  const { isBot } = request;
  const suspended = isBot ? undefined : suspendedRun(runsOf(game), mode.id);
  if (!suspended) {
    const record = newRun(game, mode, request);
    return { game, mode, record, savedState: undefined, isContested: false, isBot };
  }

  const savedState = restore(game, suspended);
  if (savedState) {
    const isContested = !fits(suspended, request);
    return { game, mode, record: suspended, savedState, isContested, isBot };
  }
  store.save(asDamaged(suspended));
  endSuspended(suspended);
  toast(TEXT.storage.damagedRun);
  return planRun(game, mode, request);
}

/** Whether another tab, or storage that answered late, knows better than a run that is waiting. */
export function isOutdated({ game, mode, isBot }: Plan, record: RunRecord): boolean {
  if (isBot) return false;
  if (record.ticks === 0) return suspendedRun(runsOf(game), mode.id) !== undefined;
  const stored = store.get('run', record.id);
  return !stored?.suspended || stored.ticks > record.ticks;
}
