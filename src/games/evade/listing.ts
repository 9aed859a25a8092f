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
      // Difficulty first: on a phone, the planes would push it off the screen.
      options: [DIFFICULTY_OPTION, describedChoice('plane', PLANE_IDS, 'swift', PLANES)],
    }),
    mode('daily', { rulesVersion: 2, isDaily: true }),
  ],
  preferences: [],
};
