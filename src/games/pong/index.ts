import type { ChoiceOption, Game } from '../game';
import { createBot } from './bot';
import { createControls } from './controls';
import { GUIDE } from './guide';
import { ACHIEVEMENTS, STATISTICS, VERSUS_TALLY } from './records';
import { rules } from './rules';
import type { Event, Input } from './rules/signals';
import { LEVELS, type State } from './rules/state';
import { createShowcase } from './showcase';
import { SONG, SOUNDS } from './sounds';
import { hud, outcome, tension } from './summary';
import { STYLE_TEXT, TEXT } from './text';
import { createView } from './view';
import './style.css';

const LEVEL: ChoiceOption = {
  kind: 'choice',
  id: 'level',
  label: TEXT.options.level,
  choices: LEVELS.map((value) => ({ value, label: STYLE_TEXT[value].name })),
  initial: 'medium',
};

const POINTS: ChoiceOption = {
  kind: 'choice',
  id: 'points',
  label: TEXT.options.points,
  choices: ['5', '7', '11'].map((value) => ({ value, label: value })),
  initial: '5',
};

const PARTY: ChoiceOption = {
  kind: 'choice',
  id: 'party',
  label: TEXT.options.party,
  choices: [
    { value: 'off', label: TEXT.options.off },
    { value: 'on', label: TEXT.options.on },
  ],
  initial: 'off',
};

export const pong: Game<State, Input, Event> = {
  id: 'pong',
  name: TEXT.name,
  tagline: TEXT.tagline,
  accent: 'sky',
  turnsWithScreen: true,
  lingerSeconds: 2,
  modes: [
    { id: 'ladder', ...TEXT.modes.ladder, options: [] },
    { id: 'match', ...TEXT.modes.match, options: [LEVEL] },
    {
      id: 'versus',
      ...TEXT.modes.versus,
      options: [POINTS, PARTY],
      isFaceToFace: true,
      tally: VERSUS_TALLY,
    },
    { id: 'daily', ...TEXT.modes.daily, options: [], isDaily: true },
  ],
  preferences: [],
  statistics: STATISTICS,
  achievements: ACHIEVEMENTS,
  guide: GUIDE,
  sounds: SOUNDS,
  song: SONG,
  rules,
  createControls,
  createView,
  createBot,
  createShowcase,
  tension,
  hud,
  outcome,
};
