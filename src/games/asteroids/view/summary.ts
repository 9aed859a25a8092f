// A state summed up for the HUD, the result screen, the scenery and the music.
import { OVERTIME } from '../../../contract/offers';
import type { Hud, Outcome } from '../../../contract/presentation';
import type { Worlds } from '../../../contract/world';
import { formatNumber, formatPercent } from '../../../i18n/format';
import { MODES } from '../content/modes';
import { WORLDS } from '../content/worlds';
import { bossHealthShare, bossOf } from '../rules/bosses';
import { isIdle } from '../rules/idle';
import { shownRound } from '../rules/rounds';
import { chainMultiplier, roundMultiplier } from '../rules/score';
import type { State } from '../rules/state';
import { hasSectors, sectorOf, shareCleared } from '../rules/waves';
import { t } from '../text';

/** The music never falls below this while a boss is on the field. It rises with each phase. */
const BOSS_TENSION = { least: 0.8, gain: 0.1 };

export const worlds: Worlds<State> = {
  all: Object.values(WORLDS),
  contrastColors: ['ink', 'dim', 'rose', 'coral', 'amber', 'gold', 'mint', 'sky', 'violet'],
  of: (state) => WORLDS[hasSectors(state) ? sectorOf(state, shownRound(state)).id : 'stars'],
};

function describePlace(state: State): string {
  const round = shownRound(state);
  if (!hasSectors(state)) return t('hud.round', { round });
  if (isIdle(state) && !state.isOver) return t('hud.idle');
  if (state.twist) return t('hud.roundOf', { round, rounds: MODES[state.mode].lastRound });
  if (state.hasWon && !state.isOver && state.offer?.kind !== OVERTIME)
    return t('hud.overtime', { round });
  return t('hud.sector', { sector: t(`sector.${sectorOf(state, round).id}.name`), round });
}

export function hud(state: State): Hud {
  const factor = hasSectors(state) ? chainMultiplier(state) : roundMultiplier(shownRound(state));
  const boss = bossOf(state);
  return {
    status: describePlace(state),
    bonus: factor > 1 ? t('hud.multiplier', { factor }) : undefined,
    lives: state.lives,
    meter: boss && bossHealthShare(state, boss),
  };
}

export function winTitle({ mode }: State): string {
  return t(mode === 'daily' ? 'banner.sectorCleared' : 'result.won');
}

export function outcome(state: State): Outcome {
  const { round, counts, hasWon } = state;
  return {
    title: hasWon ? winTitle(state) : t('result.gameOver'),
    isWin: hasWon,
    figures: [
      { label: t('result.round'), value: formatNumber(round) },
      { label: t('result.accuracy'), value: formatPercent(counts.hits, counts.shots) },
    ],
  };
}

export function tension(state: State): number {
  if (state.isOver || state.restTicks > 0 || state.lesson) return 0;
  const boss = bossOf(state);
  return boss
    ? Math.min(1, BOSS_TENSION.least + BOSS_TENSION.gain * boss.phase)
    : shareCleared(state);
}
