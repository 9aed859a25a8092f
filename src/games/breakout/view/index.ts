import type { Presentation } from '../../../contract/presentation';
import { WORLDS } from '../content/worlds';
import { createControls } from '../controls';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SONG, SOUNDS } from '../sounds';
import { createGuide } from './guide';
import { upgrades } from './perks-view';
import { createShowcase } from './showcase';
import { hud, outcome, tension } from './summary';
import { createView } from './view';

export const presentation: Presentation<State, Input, Event> = {
  staging: {
    turnsWithScreen: false,
    // Below the bricks.
    wordsTop: { upright: 0.56, sideways: 0.64 },
    lingerSeconds: 1.5,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  worlds: {
    all: Object.values(WORLDS),
    contrastColors: ['ink', 'coral', 'amber', 'gold', 'mint', 'sky', 'violet', 'rose'],
    of: ({ world }) => WORLDS[world],
  },
  upgrades,
  createControls,
  createView,
  createShowcase,
  createGuide,
  hud,
  outcome,
};
