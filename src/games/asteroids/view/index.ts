import type { Presentation } from '../../../contract/presentation';
import { createControls } from '../controls';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SONG, SOUNDS } from '../sounds';
import { createGuide } from './guide';
import { createShowcase } from './showcase';
import { hud, outcome, tension } from './summary';
import { createView } from './view';

export const presentation: Presentation<State, Input, Event> = {
  staging: {
    turnsWithScreen: true,
    // Above the ship, which starts each round in the centre.
    wordsTop: { upright: 0.28, sideways: 0.12 },
    lingerSeconds: 20,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  createControls,
  createView,
  createShowcase,
  createGuide,
  hud,
  outcome,
};
