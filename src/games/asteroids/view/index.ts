import type { Presentation } from '../../../contract/presentation';
import { createControls } from '../controls';
import { insetsFor } from '../rules/arena';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SONG, SOUNDS } from '../sounds';
import { createGuide, drawModel } from './guide';
import { createShowcase } from './showcase';
import { hud, outcome, tension, worlds } from './summary';
import { upgrades } from './upgrades';
import { createView } from './view';

export const presentation: Presentation<State, Input, Event> = {
  staging: {
    turnsWithScreen: true,
    insets: (screen, { ships }) => insetsFor(screen, ships.length),
    shadesInsets: true,
    // Above the ship, which starts each round in the centre.
    wordsTop: { upright: 0.22, sideways: 0.14 },
    lingerSeconds: 20,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  worlds,
  upgrades,
  optionPictures: { ship: drawModel },
  createControls,
  createView,
  createShowcase,
  createGuide,
  hud,
  outcome,
};
