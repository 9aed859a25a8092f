import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { CAMPAIGN, SETS } from './content/campaign';
import { PERK_IDS, PERKS } from './content/perks';
import { WORLDS } from './content/worlds';
import { daily } from './daily';
import { layoutOf } from './rules/grid';
import { COLUMNS } from './rules/state';
import { starsStat, type Stat } from './rules/stats';
import { t, type Key } from './text/index';
import { drawLevelPicture, PICTURE_CELL } from './view/pictures';

const { statistic, achievement, goal } = createBuilders<Key, Stat>(t);

/** The tallest of the campaign's pictures has this many. */
const PICTURE_ROWS = 11;

export const career: Career<Stat> = {
  statistics: [
    statistic('bricks', 'total'),
    statistic('levels', 'total'),
    statistic('perfectLevels', 'total'),
    statistic('pickups', 'total'),
    statistic('bestCombo', 'best'),
    statistic('bosses', 'total'),
    statistic('endlessLevel', 'best'),
    statistic('endlessWins', 'total'),
  ],
  achievements: [
    achievement('cleanSheet', 'flawlessLevels', 'total', 1),
    achievement('stargazer', 'perfectLevels', 'total', 10),
    achievement('upstairs', 'bestCombo', 'best', 40),
    achievement('juggler', 'mostBalls', 'best', 7),
    achievement('demolition', 'blasts', 'best', 50),
    achievement('locksmith', 'unlocks', 'total', 5),
    achievement('wellBuilt', 'endlessLevel', 'best', 10),
    achievement('daysWork', 'dailiesCleared', 'total', 1),
    achievement('rubble', 'bricks', 'total', 5000),
    achievement('giantKiller', 'bosses', 'total', 1),
    achievement('wormhole', 'portals', 'total', 100),
    achievement('goodMatch', 'pairs', 'best', 1),
    achievement('unbroken', 'bestCombo', 'best', 200),
    achievement('escapee', 'endlessWins', 'total', 1),
    achievement('fearless', 'fierceWins', 'total', 1),
    // A fixed goal, not the campaign's length, so that new levels never take it away.
    achievement('brokenOut', 'campaignLevel', 'best', 60),
    achievement('fullGallery', 'campaignLevel', 'best', 120),
  ],
  goals: [
    goal('bricks', 'total', 25),
    goal('pickups', 'total', 2),
    goal('levels', 'total', 2),
    goal('bestCombo', 'best', 20),
    goal('dailyLevels', 'best', 2),
    goal('endlessLevel', 'best', 4),
    goal('rerolls', 'total', 1),
    goal('campaignLevel', 'best', 20),
    goal('topPerks', 'best', 1),
    goal('fierceLevels', 'best', 3),
    goal('pickups', 'total', 300),
    goal('bosses', 'total', 20),
    goal('perfectLevels', 'total', 100),
    goal('endlessWins', 'total', 5),
    goal('bricks', 'total', 25_000),
  ],
  unlocks: PERK_IDS.flatMap((id) => {
    const { rank } = PERKS[id];
    return rank ? { rank, name: () => t('unlock.perk', { name: t(`perk.${id}.name`) }) } : [];
  }),
  daily,
  campaign: {
    sets: SETS.map((set) => ({
      name: t.lazy(`set.${set.id}.name`),
      world: WORLDS[set.world],
      levels: CAMPAIGN.filter((level) => level.set === set).map(({ id, number, grid }) => ({
        name: t.lazy(`level.${id}`),
        starsStat: starsStat(number),
        draw: (painter) => drawLevelPicture(painter, layoutOf(grid).cells),
      })),
    })),
    pictureSize: {
      width: PICTURE_CELL.width * COLUMNS,
      height: PICTURE_CELL.height * PICTURE_ROWS,
    },
    progressStats: ['campaignLevel'],
  },
};
