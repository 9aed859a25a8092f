import { createBuilders, DIFFICULTY_OPTION } from '../../contract/builders';
import type { Listing } from '../../contract/listing';
import { MODEL_IDS, MODELS } from './content/ships';
import type { Scheme } from './schemes';
import { t } from './text';

const { mode, choice, describedChoice } = createBuilders(t);

const options = [describedChoice('ship', MODEL_IDS, 'dart', MODELS), DIFFICULTY_OPTION];

export const listing: Listing = {
  id: 'asteroids',
  name: 'Asteroids',
  tagline: t.lazy('tagline'),
  accent: 'mint',
  quickLossSeconds: 120,
  modes: [
    mode('arcade', { rulesVersion: 2, options }),
    mode('classic', { rulesVersion: 1 }),
    mode('coop', { rulesVersion: 2, options, hasFarPartner: true }),
    mode('daily', { rulesVersion: 2, isDaily: true }),
  ],
  preferences: [
    // In co-op each player has one thumb.
    {
      ...choice('scheme', ['twin', 'classic', 'thumb'] satisfies Scheme[], 'twin'),
      modes: ['arcade', 'classic', 'daily'],
    },
    choice('sticks', ['floating', 'fixed'], 'floating'),
  ],
};
