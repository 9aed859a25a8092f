import { createBuilders } from '../../contract/builders';
import type { Listing } from '../../contract/listing';
import type { LevelId } from './content/opponents';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';

const { mode, choice, statistic } = createBuilders<Key, Stat>(t);

/** Repeated from `content/opponents.ts`, so that the menus load none of the game's content. */
const LEVEL_IDS = ['easy', 'medium', 'hard', 'expert'] as const satisfies readonly LevelId[];

export const listing: Listing = {
  id: 'pong',
  name: 'Pong',
  tagline: t.lazy('tagline'),
  accent: 'sky',
  quickLossSeconds: 90,
  modes: [
    mode('ladder', { rulesVersion: 1 }),
    mode('match', { rulesVersion: 1, options: [choice('level', LEVEL_IDS, 'medium')] }),
    mode('versus', {
      rulesVersion: 1,
      options: [choice('points', ['5', '7', '11'], '5'), choice('party', ['off', 'on'], 'off')],
      isFaceToFace: true,
      ranking: {
        kind: 'tally',
        statistics: [
          statistic('blueWins', 'total'),
          statistic('amberWins', 'total'),
          statistic('versusRally', 'best'),
        ],
      },
    }),
    mode('daily', { rulesVersion: 1, isDaily: true }),
  ],
  preferences: [],
};
