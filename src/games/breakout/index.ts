import { formatDuration, formatNumber } from '../../engine/format';
import { TICK_SECONDS } from '../../engine/sim/time';
import type { Achievement, Game, Measure, Mode, Statistic } from '../game';
import type { Hud, Outcome } from '../game-surface';
import { createBot } from './bot';
import { createControls, DRAG_PREFERENCE } from './controls';
import { GUIDE } from './guide';
import { LEVEL_KIT } from './level-kit';
import { comboMultiplier } from './rules/bricks';
import { rules } from './rules/index';
import type { Event, Input, State } from './rules/state';
import { BALL, LEVEL } from './rules/tuning';
import { createShowcase } from './showcase';
import { SONG, SOUNDS } from './sounds';
import { ACHIEVEMENT_TEXT, MODE_TEXT, SETS, STATISTIC_LABELS, TEXT } from './text';
import { BreakoutView } from './view/index';
import './style.css';

function mode(id: State['mode'], rest: Partial<Mode> = {}): Mode {
  const [name, description] = MODE_TEXT[id];
  return { id, name, description, options: [], ...rest };
}

function statistic(stat: keyof typeof STATISTIC_LABELS, over: Measure['over']): Statistic {
  return { stat, over, label: STATISTIC_LABELS[stat] };
}

function achievement(
  stat: keyof typeof ACHIEVEMENT_TEXT,
  over: Measure['over'],
  goal: number,
): Achievement {
  const [name, description] = ACHIEVEMENT_TEXT[stat];
  return { stat, over, goal, name, description };
}

function status(state: State): string {
  if (state.mode === 'custom') return TEXT.customLevel;
  if (state.mode === 'daily') return TEXT.levelOf(state.level, LEVEL.dailyCount);
  return TEXT.level(state.level);
}

function hud(state: State): Hud {
  const bonus = state.combo > 1 ? TEXT.combo(comboMultiplier(state)) : undefined;
  return { status: status(state), bonus, lives: state.lives };
}

function outcome(state: State): Outcome {
  const { counts } = state;
  const stars = Object.values(state.stars).reduce((sum, won) => sum + won, 0);
  return {
    title: state.lives > 0 ? TEXT.won : TEXT.lost,
    isWin: state.lives > 0,
    figures: [
      state.mode === 'custom'
        ? { label: TEXT.bricksFigure, value: formatNumber(counts.bricks) }
        : { label: TEXT.levelFigure, value: formatNumber(state.level) },
      state.mode === 'campaign'
        ? { label: TEXT.starsFigure, value: formatNumber(stars) }
        : { label: TEXT.comboFigure, value: formatNumber(counts.bestCombo) },
      { label: TEXT.timeFigure, value: formatDuration(state.playedTicks * TICK_SECONDS) },
    ],
  };
}

/** The music builds through a rally, and leaps with a combo or a handful of balls. */
function tension(state: State): number {
  if (state.phase !== 'playing' || state.rallyTicks === 0) return 0;
  const rally = Math.min(1, state.rallyTicks / BALL.rallyTicks);
  return Math.min(1, 0.25 + rally * 0.5 + state.combo * 0.015 + (state.balls.length > 1 ? 0.2 : 0));
}

export const breakout: Game<State, Input, Event> = {
  id: 'breakout',
  name: TEXT.name,
  tagline: TEXT.tagline,
  accent: 'coral',
  turnsWithScreen: false,
  lingerSeconds: 1.5,
  modes: [
    mode('campaign', {
      options: [{ kind: 'level', id: 'level', label: TEXT.startLevel, sets: SETS }],
    }),
    mode('endless'),
    mode('daily', { isDaily: true }),
    mode('custom', { options: [{ kind: 'layout', id: 'layout', kit: LEVEL_KIT }], tally: [] }),
  ],
  preferences: [DRAG_PREFERENCE],
  statistics: [
    statistic('bricks', 'total'),
    statistic('levels', 'total'),
    statistic('perfectLevels', 'total'),
    statistic('pickups', 'total'),
    statistic('bestCombo', 'best'),
    statistic('endlessLevel', 'best'),
  ],
  achievements: [
    achievement('flawlessLevels', 'total', 1),
    achievement('perfectLevels', 'total', 10),
    achievement('bestCombo', 'best', 40),
    achievement('mostBalls', 'best', 7),
    achievement('blasts', 'best', 50),
    achievement('unlocks', 'total', 5),
    achievement('endlessLevel', 'best', 10),
    achievement('dailiesCleared', 'total', 1),
    achievement('bricks', 'total', 5000),
    achievement('campaignLevel', 'best', 60),
  ],
  guide: GUIDE,
  sounds: SOUNDS,
  song: SONG,
  rules,
  createControls,
  createView: (state, context) => new BreakoutView(state, context),
  createBot,
  createShowcase,
  tension,
  hud,
  outcome,
};
