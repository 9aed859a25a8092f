import { hudStripHeight } from '../../../contract/hud-strip';
import type { Presentation } from '../../../contract/presentation';
import { WORLDS } from '../content/worlds';
import { createControls } from '../controls';
import { dailyWorld } from '../daily';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SONG, SOUNDS } from '../sounds';
import { createGuide } from './guide';
import { upgrades } from './offers';
import { drawCourtOption } from './pictures';
import { createShowcase } from './showcase';
import { hud, outcome, tension } from './summary';
import { createView } from './view';

export const presentation: Presentation<State, Input, Event> = {
  staging: {
    turnsWithScreen: true,
    insets: (screen, { opponent }) => ({
      top: opponent ? hudStripHeight(screen) : 0,
      right: 0,
      bottom: 0,
      left: 0,
    }),
    // Upright, this lies between a paddle and its score.
    wordsTop: { upright: 0.25, sideways: 0.18 },
    lingerSeconds: 2,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  worlds: {
    all: Object.values(WORLDS),
    contrastColors: [
      'ink',
      'dim',
      'sky',
      'amber',
      'coral',
      'gold',
      'mint',
      'violet',
      'orchid',
      'rose',
    ],
    of: ({ court, daily }) => (daily ? dailyWorld(daily) : WORLDS[court]),
  },
  upgrades,
  optionPictures: { court: drawCourtOption },
  createControls,
  createView,
  createShowcase,
  createGuide,
  hud,
  outcome,
};
