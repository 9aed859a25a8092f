import { hudStripHeight } from '../../../contract/hud-strip';
import type { Presentation } from '../../../contract/presentation';
import type { PlaneId } from '../content/planes';
import { WORLDS } from '../content/worlds';
import { createControls } from '../controls';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { SONG, SOUNDS } from '../sounds';
import { t } from '../text';
import { PLANE_SPRITES } from './art';
import { createGuide } from './guide';
import { createShowcase } from './showcase';
import { hud, outcome, skyOf, tension } from './summary';
import { createView } from './view';

export const presentation: Presentation<State, Input, Event> = {
  staging: {
    turnsWithScreen: false,
    scrolls: true,
    insets: (screen) => ({ top: hudStripHeight(screen), right: 0, bottom: 0, left: 0 }),
    wordsTop: { upright: 0.2, sideways: 0.15 },
    lingerSeconds: 1,
  },
  soundtrack: { sounds: SOUNDS, song: SONG, tension },
  worlds: { all: WORLDS, contrastColors: ['rose', 'coral', 'violet', 'gold', 'mint'], of: skyOf },
  optionPictures: {
    plane: (painter, id) => painter.stamp(PLANE_SPRITES[id as PlaneId], 0, 0, 1, 1.2),
  },
  createControls,
  createView,
  createShowcase,
  createGuide,
  aim: t.lazy('hint.aim'),
  hud,
  outcome,
};
