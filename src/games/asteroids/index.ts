import { formatDuration, formatPercent } from '../../engine/format';
import { TICKS_PER_SECOND } from '../../engine/sim/time';
import type { Game, Mode } from '../game';
import { createBot } from './bot';
import { createControls } from './controls';
import { GUIDE } from './guide';
import { ACHIEVEMENTS, STATISTICS } from './progress';
import { rules } from './rules';
import type { Event } from './rules/events';
import type { Input } from './rules/input';
import { shareCleared } from './rules/rounds';
import { multiplier } from './rules/score';
import type { State } from './rules/state';
import { SCHEMES } from './schemes';
import { createShowcase } from './showcase';
import { SONG, SOUNDS } from './sounds';
import './style.css';
import { TEXT } from './text';
import { createView } from './view';

/** The music never falls below this while a boss is on the field. */
const BOSS_TENSION = 0.8;

function mode(id: State['mode']): Mode {
  return { id, ...TEXT.modes[id], options: [], isDaily: id === 'daily' };
}

function tension(state: State): number {
  if (state.isOver || state.restTicks > 0) return 0;
  const least = state.enemies[0]?.kind === 'boss' ? BOSS_TENSION : 0;
  return Math.max(least, shareCleared(state));
}

export const asteroids: Game<State, Input, Event> = {
  id: 'asteroids',
  name: TEXT.name,
  tagline: TEXT.tagline,
  accent: 'mint',
  turnsWithScreen: true,
  lingerSeconds: 20,
  modes: [mode('arcade'), mode('classic'), mode('coop'), mode('daily')],
  preferences: [
    {
      kind: 'choice',
      id: 'scheme',
      label: TEXT.preferences.scheme,
      choices: SCHEMES.map((value) => ({ value, label: TEXT.preferences.schemes[value] })),
      initial: 'twin',
    },
    {
      kind: 'choice',
      id: 'sticks',
      label: TEXT.preferences.sticks,
      choices: [
        { value: 'floating', label: TEXT.preferences.floating },
        { value: 'fixed', label: TEXT.preferences.fixed },
      ],
      initial: 'floating',
    },
  ],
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
  hud: ({ round, lives }) => ({
    status: TEXT.round(round),
    bonus: round > 1 ? TEXT.multiplier(multiplier(round)) : undefined,
    lives,
  }),
  outcome: ({ round, tally }) => ({
    title: TEXT.gameOver,
    figures: [
      { label: TEXT.figures.round, value: String(round) },
      { label: TEXT.figures.accuracy, value: formatPercent(tally.hits, tally.shots) },
      { label: TEXT.figures.played, value: formatDuration(tally.ticks / TICKS_PER_SECOND) },
    ],
  }),
};
