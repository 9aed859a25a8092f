import * as v from 'valibot';
import type { BaseState } from '../../games/game-rules';
import { asFinished, type RunRecord } from '../../storage/records';
import { store } from '../store';
import type { Plan } from './plan';

/** Phones kill apps without warning, and a write begun on the way out may never commit. */
const INTERVAL_SECONDS = 1;

/** Keeps a run's record in step with its state. A run is one record from first save to last. */
export class Autosave {
  record: RunRecord;
  private sinceSaveSeconds = 0;

  constructor(private readonly plan: Plan) {
    this.record = plan.record;
  }

  /** Whether it is time to save again. */
  isDue(seconds: number): boolean {
    this.sinceSaveSeconds += seconds;
    return this.sinceSaveSeconds >= INTERVAL_SECONDS;
  }

  suspend(state: BaseState): void {
    this.sinceSaveSeconds = 0;
    if (state.tick === this.record.ticks) return;
    const { game } = this.plan;
    const suspended = { status: game.hud(state).status, state: JSON.stringify(state) };
    this.write({ ...this.summarise(state), suspended });
  }

  finish(state: BaseState): void {
    this.write(this.summarise(state));
    // Some browsers ask the player, so wait until there is something worth keeping.
    if (!this.plan.isBot && state.score > 0) navigator.storage?.persist().catch(() => {});
  }

  /** Throws, and so leaves the last good save alone, if the state could not be opened again. */
  private summarise(state: BaseState): RunRecord {
    v.assert(this.plan.game.rules.schema, state);
    const stats = Object.entries(this.plan.game.rules.stats(state)).filter(([, value]) => value);
    return {
      ...asFinished(this.record),
      savedAt: Date.now(),
      score: state.score,
      ticks: state.tick,
      stats: Object.fromEntries(stats),
    };
  }

  private write(record: RunRecord): void {
    this.record = record;
    if (!this.plan.isBot) store.save(record);
  }
}
