// Where planning meets the store.
import type { Game } from '../../contract/game';
import type { Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { asDamaged, asFinished, type RunRecord } from '../../storage/records';
import { optional } from '../platform/optional';
import { today } from '../profile/daily';
import { runsOfMode } from '../profile/scores';
import { choice, seatName, setting } from '../profile/settings';
import { currentStanding } from '../profile/standing';
import { store } from '../profile/store';
import { resumableRuns } from '../profile/suspended';
import { toast } from '../ui/toast';
import type { Plan, Profile } from './plan';

export function readProfile({ listing }: Game, mode: Mode): Profile {
  return {
    get runs() {
      return store.runsOf(listing.id);
    },
    today: today(),
    standing: currentStanding(),
    prefersSlow: setting('slowSpeed'),
    lastChoice: (option) => choice(option, listing, mode),
    lastName: (option) => seatName(option, listing, mode),
  };
}

/** A game's runs, once storage has answered. */
export function loadedRuns({ listing }: Game): readonly RunRecord[] | undefined {
  return store.hasLoaded ? store.runsOf(listing.id) : undefined;
}

export function storeRun(record: RunRecord): void {
  store.save(record);
  // Some browsers ask the player, so wait until there is something worth keeping.
  if (!record.suspended && record.score > 0) void optional(() => navigator.storage.persist());
}

/** Records a suspended run's score as it stands, which frees its mode for a new run. */
export function endSuspended(id: string): void {
  const run = store.get('run', id);
  if (run?.suspended) store.save({ ...asFinished(run), name: setting('name') });
}

/** Deals with the saves that a plan could not open, and tells the player. */
export function reportUnopened({ damagedRuns, hasNewerRun }: Plan): void {
  if (hasNewerRun) toast(t('storage.newerRun'));
  for (const run of damagedRuns) {
    store.save(asDamaged(run));
    endSuspended(run.id);
    toast(t('storage.damagedRun'));
  }
}

/** Whether another tab, late storage or midnight has overtaken a run that is waiting. */
export function isOutdated({ game, mode, isStored }: Plan, record: RunRecord): boolean {
  if (!isStored) return false;
  if (record.suspended) {
    return store.get('run', record.id)?.suspended?.state !== record.suspended.state;
  }
  const hasSuspended = resumableRuns(runsOfMode(store.runsOf(record.game), mode), game).length > 0;
  return hasSuspended || (record.day !== undefined && !record.isLate && record.day !== today());
}
