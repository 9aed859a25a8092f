import type { Figure, Hud, Outcome } from '../../../contract/presentation';
import { formatNumber } from '../../../i18n/format';
import { comboMultiplier } from '../rules/score';
import type { State } from '../rules/state';
import { BALL, LEVEL } from '../rules/tuning';
import { t } from '../text/index';

function status({ mode, level }: State): string {
  if (mode === 'custom') return t('hud.customLevel');
  if (mode === 'daily') return t('hud.levelOf', { level, count: LEVEL.dailyCount });
  return t('hud.level', { level });
}

export function hud(state: State): Hud {
  const bonus =
    state.combo > 1 ? t('hud.combo', { multiplier: comboMultiplier(state) }) : undefined;
  return { status: status(state), bonus, lives: state.lives };
}

function figure(id: 'level' | 'bricks' | 'stars' | 'bestCombo', count: number): Figure {
  return { label: t(`result.${id}`, { count }), value: formatNumber(count) };
}

export function outcome(state: State): Outcome {
  const { mode, counts } = state;
  const isWin = state.lives > 0;
  const stars = Object.values(state.stars).reduce((sum, won) => sum + won, 0);
  return {
    title: t(isWin ? 'result.won' : 'result.lost'),
    isWin,
    figures: [
      mode === 'custom' ? figure('bricks', counts.bricks) : figure('level', state.level),
      mode === 'campaign' ? figure('stars', stars) : figure('bestCombo', counts.bestCombo),
    ],
  };
}

/** The music builds through a rally, and rises further with a combo or several balls. */
export function tension(state: State): number {
  if (state.phase !== 'playing' || state.rallyTicks === 0) return 0;
  const rally = Math.min(1, state.rallyTicks / BALL.rallyTicks);
  return Math.min(1, 0.25 + rally * 0.5 + state.combo * 0.015 + (state.balls.length > 1 ? 0.2 : 0));
}
