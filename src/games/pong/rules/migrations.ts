import type { Migration } from '../../../contract/rules';

type Fields = Record<string, unknown>;

function opponentToVersion2({ style, mind }: Fields): Fields {
  const { misread, whim, noticedY, ...rest } = mind as Fields;
  return { id: style, ai: { ...rest, shotError: misread, shotBias: whim, nextTargetY: noticedY } };
}

/** Renames fields and adds `playedTicks`. A suspended run is not over, so all its ticks were played. */
function toVersion2({ feats, opponent, ...rest }: Fields): Fields {
  return {
    ...rest,
    playedTicks: rest.tick,
    counts: feats,
    opponent: opponent && opponentToVersion2(opponent as Fields),
  };
}

export const migrations: readonly Migration[] = [toVersion2];
