import type { Targets } from '../../contract/daily';
import type { Game } from '../../contract/game';
import type { Mode } from '../../contract/listing';
import { t } from '../../i18n';

/** By a run's `medal`. */
const MEDALS = ['none', 'bronze', 'silver', 'gold'] as const;

export function medalId(medal: number): (typeof MEDALS)[number] {
  return MEDALS[medal] ?? 'gold';
}

export function targetsOf(game: Game, mode: Mode, seed: number): Targets | undefined {
  return mode.isDaily ? game.career.daily?.targets(seed) : undefined;
}

export function medalFor(score: number, targets: Targets): number {
  const missed = targets.findIndex((target) => score < target);
  return missed < 0 ? targets.length : missed;
}

/** As "Silver at 12,000", or that gold is won. */
export function describeNextTarget(score: number, targets: Targets): string {
  const medal = medalFor(score, targets);
  const target = targets[medal];
  if (target === undefined) return t('medal.gold.won');
  return t('medal.target', { medal: medalId(medal + 1), score: target });
}
