import type { Migration } from '../../../contract/rules';

type Saved = Record<string, unknown>;

function renamed(saved: unknown, from: string, to: string): Saved {
  const { [from]: value, ...rest } = saved as Saved;
  return { ...rest, [to]: value };
}

/** Version 2 renames three fields. */
function toVersion2(state: Saved): Saved {
  return {
    ...renamed(state, 'quietTicks', 'ticksSinceHit'),
    court: renamed(state.court, 'pace', 'speedScale'),
    paddle: renamed(state.paddle, 'glide', 'smoothedSteer'),
  };
}

export const migrations: readonly Migration[] = [toVersion2];
