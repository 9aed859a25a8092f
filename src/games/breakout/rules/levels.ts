// Which level comes next, in each mode.
import { at, cycle } from '../../../engine/sim/list';
import { randomInteger, randomStream } from '../../../engine/sim/random';
import { CAMPAIGN, SETS } from '../content/campaign';
import { TWISTS } from '../content/twists';
import { levelDifficulty } from './difficulty';
import { generateDailyLevel, generateLevel } from './generator';
import { layoutOf, type Layout } from './grid';
import type { State } from './state';
import { LEVEL } from './tuning';

export type CampaignLevel = (typeof CAMPAIGN)[number];

export const LAST_LEVEL = {
  campaign: CAMPAIGN.length,
  endless: LEVEL.endlessCount,
  daily: LEVEL.dailyCount,
  custom: 1,
};

/** Walls and offers use a level's number as their random stream, so this is far above any. */
const ACT_STREAM = 1511;

export function campaignLayout({ grid, set }: CampaignLevel): Layout {
  return { ...layoutOf(grid), world: set.world };
}

/** Generated levels come in acts, each in one set's world. Later acts draw on later sets. */
function setOfAct({ seed, level }: State): (typeof SETS)[number] {
  const act = Math.floor((level - 1) / LEVEL.actLength);
  const setsPerAct = Math.floor(SETS.length / (LEVEL.endlessCount / LEVEL.actLength));
  const choice = randomInteger(randomStream(seed + act, ACT_STREAM), 0, setsPerAct - 1);
  return cycle(SETS, act * setsPerAct + choice);
}

/** The campaign's picture that a level shows, if it is not generated. An act ends with its set's boss. */
export function pictureOf(state: State): CampaignLevel | undefined {
  const { mode, level } = state;
  if (mode === 'campaign' && level <= CAMPAIGN.length) return at(CAMPAIGN, level - 1);
  if (mode === 'custom' || mode === 'daily' || level % LEVEL.actLength !== 0) return undefined;
  const set = setOfAct(state);
  return CAMPAIGN.findLast((each) => each.set === set);
}

export function levelLayout(state: State): Layout {
  const { seed, level, twist } = state;
  const picture = pictureOf(state);
  if (picture) return campaignLayout(picture);
  const difficulty = levelDifficulty(state);
  if (!twist) return { ...generateLevel(seed, level, difficulty), world: setOfAct(state).world };
  const { world, ...style } = TWISTS[twist];
  return { ...generateDailyLevel(seed, level, difficulty, style), world };
}
