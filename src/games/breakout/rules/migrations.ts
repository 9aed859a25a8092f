import { TOP_RANK } from '../../../contract/rank';
import type { Migration } from '../../../contract/rules';
import { SETS } from '../content/campaign';
import { BASE_VALUES } from '../content/modifiers';
import { stillWall } from './motion';
import { SKIP } from './perks';
import { COLUMNS } from './state';
import { SERVE } from './tuning';

type Saved = Record<string, unknown>;

interface Version1 {
  mode: string;
  level: number;
  quietTicks: number;
  offers: string[];
  court: { pace: number; width: number };
  paddle: { glide: number };
  bricks: (Saved | null)[];
  balls: Saved[];
  fuses: { kind: string }[];
}

/** The run keeps its court and the wall that it was on. Worlds, movers and bosses start with the next level. */
function toVersion2(saved: Saved): Saved {
  const { quietTicks, offers, court, paddle, ...state } = saved as Saved & Version1;
  const { pace, ...restOfCourt } = court;
  const { glide, ...restOfPaddle } = paddle;
  const isChoosing = offers.length > 0;
  const set = state.mode === 'campaign' ? SETS[Math.floor((state.level - 1) / 10)] : undefined;
  return {
    ...state,
    difficulty: 'normal',
    twist: null,
    playerRank: TOP_RANK,
    serveAngle: SERVE.maxAngle,
    world: set?.world ?? 'dawn',
    court: { ...restOfCourt, speedScale: pace, cellWidth: court.width / COLUMNS },
    paddle: {
      ...restOfPaddle,
      smoothedSteer: glide,
      velocity: 0,
      hasGoneLeft: true,
      hasGoneRight: true,
    },
    bricks: state.bricks.map((brick) => brick && { ...brick, isRegrown: false }),
    balls: state.balls.map((ball) => ({
      ...ball,
      blasts: 0,
      boostTicks: 0,
      isBanked: false,
      isInPortal: false,
    })),
    fuses: state.fuses.map((fuse) => ({
      ...fuse,
      kind: fuse.kind === 'unlock' ? 'crumble' : fuse.kind,
    })),
    ticksSinceHit: quietTicks,
    comboTicksLeft: BASE_VALUES.comboTicks,
    lastTint: null,
    wall: stillWall(),
    sprouts: [],
    boss: null,
    hazards: [],
    rerolls: 0,
    offer: isChoosing ? { kind: 'perk', choices: [...offers, SKIP], keepsPlaying: true } : null,
    catching: isChoosing ? { tokens: offers, lane: -1, isArmed: false, ticks: 0 } : null,
    ...(isChoosing && { phaseTicks: 0 }),
  };
}

export const migrations: readonly Migration[] = [toVersion2];
