import { createBuilders, DIFFICULTY_OPTION } from '../../contract/builders';
import type { Listing } from '../../contract/listing';
import { PLANE_IDS, PLANES } from './content/planes';
import { t, type Key } from './text';

const { mode, describedChoice } = createBuilders<Key, never>(t);

export const listing: Listing = {
  id: 'evade',
  name: 'Evade',
  tagline: t.lazy('tagline'),
  accent: 'violet',
  quickLossSeconds: 25,
  modes: [
    mode('arcade', {
      rulesVersion: 1,
      options: [describedChoice('plane', PLANE_IDS, 'swift', PLANES), DIFFICULTY_OPTION],
    }),
    mode('daily', { rulesVersion: 2, isDaily: true }),
  ],
  preferences: [],
};
