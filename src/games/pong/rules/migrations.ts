import type { Migration } from '../../../contract/rules';
import { isRival, RIVAL_IDS, RIVALS, type OpponentId } from '../content/opponents';
import type { PerkId } from '../content/perks';
import { DAILY } from './tuning';

type Fields = Record<string, unknown>;

function opponentToVersion2({ style, mind }: Fields): Fields {
  const { misread, whim, noticedY, ...rest } = mind as Fields;
  return { id: style, ai: { ...rest, shotError: misread, shotBias: whim, nextTargetY: noticedY } };
}

function paddleToVersion2(paddle: Fields, perks: PerkId[]): Fields {
  return { ...paddle, perks, charge: 0, flickTicks: 0, slide: 0, handicap: 0, bricks: [] };
}

/**
 * The match in hand ends on the plain court where it began. A suspended run is not over, so all of
 * its ticks were played, and a break follows a win.
 */
function toVersion2({ feats, opponent, ...rest }: Fields): Fields {
  const id = (opponent as { style: OpponentId } | null)?.style;
  const [near, far] = rest.paddles as [Fields, Fields];
  const { wins } = feats as { wins: number };
  const rung = rest.phase === 'break' ? wins : wins + 1;
  return {
    ...rest,
    playedTicks: rest.tick,
    hasWon: rung > RIVAL_IDS.length,
    counts: feats,
    opponent: opponent && opponentToVersion2(opponent as Fields),
    daily: null,
    concededParts: [],
    activeTicks: DAILY.activeTicks,
    court: 'plain',
    hasPickups: rest.twist === 'party',
    hasCatchUp: false,
    difficulty: 'normal',
    rung,
    names: ['', ''],
    paddles: [
      paddleToVersion2(near, []),
      paddleToVersion2(far, id && isRival(id) ? [RIVALS[id].perk] : []),
    ],
    balls: (rest.balls as Fields[]).map((ball) => ({ ...ball, deflections: 0, isSmash: false })),
  };
}

export const migrations: readonly Migration[] = [toVersion2];
