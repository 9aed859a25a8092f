// The words between rounds.
import type { Feedback } from '../../../contract/view';
import { LAST_ROUND, ROUNDS_IN_SECTOR } from '../content/sectors';
import { isVictory } from '../rules/rounds';
import type { State } from '../rules/state';
import { featuredEnemy, hasSectors, isBossRound, sectorOf } from '../rules/waves';
import { SOUNDS } from '../sounds';
import { t } from '../text';
import { winTitle } from './summary';

export function praiseRound(feedback: Feedback, state: State): void {
  const isSectorCleared = hasSectors(state) && isBossRound(state.round);
  feedback.play(isSectorCleared ? SOUNDS.sectorCleared : SOUNDS.cleared);
  if (isSectorCleared)
    feedback.banner(isVictory(state) ? winTitle(state) : t('banner.sectorCleared'));
  else if (state.isRoundFlawless) feedback.cue(t('banner.flawless'));
}

/** Names what is new in the next round: its sector, its hazard, an enemy or its boss. */
export function announceRound(feedback: Feedback, state: State): void {
  const round = state.round + 1;
  const { id, hazard } = sectorOf(state, round);
  if (!hasSectors(state)) return feedback.banner(t('banner.round', { round }));
  if (round % ROUNDS_IN_SECTOR === 1)
    return feedback.banner(t(`sector.${id}.name`), t(`sector.${id}.description`));
  if (round > LAST_ROUND && !isBossRound(round))
    return feedback.banner(t('banner.round', { round }));
  const kind = featuredEnemy(state, round) ?? hazard.kind;
  feedback.banner(t(`enemy.${kind}.name`), t(`enemy.${kind}.description`));
}
