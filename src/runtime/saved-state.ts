import * as v from 'valibot';
import type { BaseState, Rules } from '../contract/rules';

/** A game's state as JSON, with the version of its shape. */
interface SavedState {
  version: number;
  state: string;
}

export function stateVersion(rules: Rules): number {
  return rules.migrations.length + 1;
}

/** Throws if the state could not be opened again, so that it never replaces a good save. */
export function saveState(rules: Rules, state: BaseState): SavedState {
  v.assert(rules.schema, state);
  return { version: stateVersion(rules), state: JSON.stringify(state) };
}

/** Brings a saved state up to this build's version, or says why it cannot be played here. */
export function restoreState(rules: Rules, saved: SavedState): BaseState | 'newer' | 'damaged' {
  if (saved.version > stateVersion(rules)) return 'newer';
  try {
    const migrated = rules.migrations
      .slice(saved.version - 1)
      .reduce((state, migrate) => migrate(state), JSON.parse(saved.state));
    return v.parse(rules.schema, migrated);
  } catch {
    return 'damaged';
  }
}
