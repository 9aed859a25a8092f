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
    turnsWithScreen: false,
    // Below the bricks.
    wordsTop: { upright: 0.54, sideways: 0.54 },
    lingerSeconds: 1.5,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  createControls,
  createView,
  createShowcase,
  createGuide,
  hud,
  outcome,
};
