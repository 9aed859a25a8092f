import type { Figure, Hud, Outcome } from '../../../contract/presentation';
import { formatNumber } from '../../../i18n/format';
import { bossHealthShare } from '../rules/boss';
import { LAST_LEVEL, pictureOf } from '../rules/levels';
import type { State } from '../rules/state';
import { BALL } from '../rules/tuning';
import { t } from '../text/index';
import { heatOf } from './heat';

function status(state: State): string {
  const { mode, level, boss, hasWon } = state;
  const count = LAST_LEVEL[mode];
  if (mode === 'custom') return t('hud.customLevel');
  if (level > count) return t(hasWon ? 'hud.overtime' : 'hud.level', { level });
  const picture = boss && pictureOf(state);
  if (picture) return t('hud.boss', { level, name: t(`level.${picture.id}`) });
  return mode === 'campaign' ? t('hud.level', { level }) : t('hud.levelOf', { level, count });
}

export function hud(state: State): Hud {
  const meter = state.boss && state.phase === 'playing' ? bossHealthShare(state) : undefined;
  return { status: status(state), lives: state.lives, meter };
}

const WIN_TITLES = {
  campaign: 'result.campaignWon',
  endless: 'result.endlessWon',
  daily: 'result.won',
  custom: 'result.won',
} as const;

function figure(id: 'level' | 'bricks' | 'stars' | 'bestCombo', count: number): Figure {
  return { label: t(`result.${id}`, { count }), value: formatNumber(count) };
}

export function outcome(state: State): Outcome {
  const { mode, counts } = state;
  const isWin = state.hasWon;
  const stars = Object.values(state.stars).reduce((sum, won) => sum + won, 0);
  return {
    title: t(isWin ? WIN_TITLES[mode] : 'result.lost'),
    isWin,
    figures: [
      mode === 'custom' ? figure('bricks', counts.bricks) : figure('level', state.level),
      mode === 'campaign' ? figure('stars', stars) : figure('bestCombo', counts.bestCombo),
    ],
  };
}

/** The music builds through a rally, and rises further with a combo, a boss or several balls. */
export function tension(state: State): number {
  if (state.phase !== 'playing' || state.rallyTicks === 0) return 0;
  const rally = Math.min(1, state.rallyTicks / BALL.rallyTicks);
  return Math.min(
    1,
    0.25 + rally * 0.2 + heatOf(state) * 0.7 + (state.boss || state.balls.length > 1 ? 0.2 : 0),
  );
}
