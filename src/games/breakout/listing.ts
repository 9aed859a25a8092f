import { createBuilders, DIFFICULTY_OPTION } from '../../contract/builders';
import type { Listing } from '../../contract/listing';
import { t, type Key } from './text/index';

const { mode, choice } = createBuilders<Key, never>(t);

export const listing: Listing = {
  id: 'breakout',
  name: 'Breakout',
  tagline: t.lazy('tagline'),
  accent: 'coral',
  quickLossSeconds: 90,
  modes: [
    mode('campaign', {
      rulesVersion: 2,
      options: [
        { kind: 'level', id: 'level', label: t.lazy('option.level.label') },
        DIFFICULTY_OPTION,
      ],
    }),
    mode('endless', { rulesVersion: 2, options: [DIFFICULTY_OPTION] }),
    mode('daily', { rulesVersion: 2, isDaily: true }),
    mode('custom', {
      rulesVersion: 2,
      ranking: { kind: 'unranked' },
      options: [{ kind: 'layout', id: 'layout' }],
    }),
  ],
  preferences: [choice('drag', ['relative', 'absolute'], 'relative')],
};
