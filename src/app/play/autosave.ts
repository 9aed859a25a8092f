import type { BaseState } from '../../contract/rules';
import { saveState } from '../../runtime/saved-state';
import { createHistory, extendHistory, type ScoreHistory } from '../../runtime/score-history';
import { asFinished, type RunRecord } from '../../storage/records';
import { progressStats } from '../profile/campaign';
import { medalFor, targetsOf } from '../profile/medals';
import { isWin } from './outcome';
import type { Plan } from './plan';

/** Phones kill apps without warning, and a write begun on the way out may never commit. */
const INTERVAL_SECONDS = 1;

export interface AutosaveOptions {
  /** Asked at each save, so that a name changed during the run goes on its score. */
  playerName(this: void): string;
  onSave(this: void, record: RunRecord): void;
}

/** Keeps a run's record in step with its state. A run is one record from first save to last. */
export class Autosave {
  record: RunRecord;
  readonly history: ScoreHistory;
  private sinceSaveSeconds = 0;
  /** A run that began past the locks does not record these. */
  private readonly progressStats: ReadonlySet<string>;

  constructor(
    private readonly plan: Plan,
    private readonly options: AutosaveOptions,
  ) {
    const { campaign, ladder } = plan.game.career;
    const stats = [...(campaign ? progressStats(campaign) : []), ...(ladder ? [ladder.stat] : [])];
    this.record = plan.record;
    this.history = structuredClone(plan.record.suspended?.history) ?? createHistory();
    if (plan.savedState) extendHistory(this.history, plan.savedState);
    this.progressStats = new Set(stats);
  }

  /** Call on each frame of play. */
  update(state: BaseState, seconds: number): void {
    extendHistory(this.history, state);
    this.sinceSaveSeconds += seconds;
    if (this.sinceSaveSeconds >= INTERVAL_SECONDS) this.suspend(state);
  }

  /** Throws, and so leaves the last good save alone, if the state could not be opened again. */
  suspend(state: BaseState): void {
    this.sinceSaveSeconds = 0;
    if (this.hasMovedOn(state)) this.save(this.summarise(state));
  }

  finish(state: BaseState): void {
    const latest = this.hasMovedOn(state) ? this.summarise(state) : this.record;
    const isLost = state.isOver && !isWin(this.plan.game, state);
    this.save({ ...asFinished(latest), ...(isLost && { isLost }) });
  }

  private hasMovedOn(state: BaseState): boolean {
    return state.playedTicks !== this.record.ticks;
  }

  /** Only play changes a run's speed and rules: one that is opened and ended keeps its table. */
  private summarise(state: BaseState): RunRecord {
    const { game, mode, isSlow, isPastLocks } = this.plan;
    const targets = targetsOf(game, mode, this.record.seed);
    const stats = Object.entries(game.rules.stats(state)).filter(
      ([stat, value]) => value && !(isPastLocks && this.progressStats.has(stat)),
    );
    return {
      ...this.record,
      isSlow,
      rulesVersion: mode.rulesVersion,
      score: state.score,
      ...(targets && { medal: medalFor(state.score, targets) }),
      ticks: state.playedTicks,
      stats: Object.fromEntries(stats) as RunRecord['stats'],
      suspended: { ...saveState(game.rules, state), history: structuredClone(this.history) },
    };
  }

  private save(record: RunRecord): void {
    this.record = { ...record, name: this.options.playerName(), savedAt: Date.now() };
    this.options.onSave(this.record);
  }
}
