import { createBuilders } from '../../contract/builders';
import type { Career } from '../../contract/career';
import { CAMPAIGN, SETS } from './content/campaign';
import { WORLDS } from './content/worlds';
import { layoutOf } from './rules/grid';
import { COLUMNS } from './rules/state';
import { starsStat, type Stat } from './rules/stats';
import { t, type Key } from './text/index';
import { drawLevelPicture, PICTURE_CELL } from './view/pictures';

const { statistic, achievement } = createBuilders<Key, Stat>(t);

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
    pictureSize: { width: PICTURE_CELL.width * COLUMNS, height: PICTURE_CELL.height * 11 },
    progressStats: ['campaignLevel'],
  },
};
