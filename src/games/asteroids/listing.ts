import { createBuilders } from '../../contract/builders';
import type { Listing } from '../../contract/listing';
import type { Scheme } from './schemes';
import { t } from './text';

const { mode, choice } = createBuilders(t);

export const listing: Listing = {
  id: 'asteroids',
  name: 'Asteroids',
  tagline: t.lazy('tagline'),
  accent: 'mint',
  quickLossSeconds: 90,
  modes: [
    mode('arcade', { rulesVersion: 1 }),
    mode('classic', { rulesVersion: 1 }),
    mode('coop', { rulesVersion: 1 }),
    mode('daily', { rulesVersion: 1, isDaily: true }),
  ],
  preferences: [
    choice('scheme', ['twin', 'classic', 'thumb'] satisfies Scheme[], 'twin'),
    choice('sticks', ['floating', 'fixed'], 'floating'),
  ],
};
