import { createBuilders } from '../../contract/builders';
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
      rulesVersion: 1,
      options: [{ kind: 'level', id: 'level', label: t.lazy('option.level.label') }],
    }),
    mode('endless', { rulesVersion: 1 }),
    mode('daily', { rulesVersion: 1, isDaily: true }),
    mode('custom', {
      rulesVersion: 1,
      ranking: { kind: 'unranked' },
      options: [{ kind: 'layout', id: 'layout' }],
    }),
  ],
  preferences: [choice('drag', ['relative', 'absolute'], 'relative')],
};
