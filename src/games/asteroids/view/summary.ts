// A state summed up for the HUD, the result screen and the music.
import type { Hud, Outcome } from '../../../contract/presentation';
import { formatNumber, formatPercent } from '../../../i18n/format';
import { ENEMIES } from '../content/enemies';
import { multiplier } from '../rules/score';
import type { State } from '../rules/state';
import { shareCleared } from '../rules/waves';
import { t } from '../text';

/** The music never falls below this while a boss is on the field. */
const BOSS_TENSION = 0.8;

export function hud({ round, lives }: State): Hud {
  return {
    status: t('hud.round', { round }),
    bonus: round > 1 ? t('hud.multiplier', { factor: multiplier(round) }) : undefined,
    lives,
  };
}

export function outcome({ round, counts }: State): Outcome {
  return {
    title: t('result.gameOver'),
    figures: [
      { label: t('result.round'), value: formatNumber(round) },
      { label: t('result.accuracy'), value: formatPercent(counts.hits, counts.shots) },
    ],
  };
}

export function tension(state: State): number {
  if (state.isOver || state.restTicks > 0) return 0;
  const hasBoss = state.enemies.some(({ kind }) => ENEMIES[kind].isBoss);
  return Math.max(hasBoss ? BOSS_TENSION : 0, shareCleared(state));
}
