import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../../engine/sim/math';
import { t } from '../../../i18n';
import { formatNumber } from '../../../i18n/format';
import { isMotionReduced } from '../../platform/appearance';
import { joinFacts } from '../../ui/facts';
import { useLifetime } from '../../ui/use-lifetime';

/** The count waits for the sheet to rise. */
const COUNT = { delayMs: 500, durationMs: 1100 };
const SPARK_COUNT = 16;

/** Rises from 0 to a number, slowing as it nears it, and then asks for no more frames. */
function useCountUp(target: number): number {
  const [share, setShare] = useState(isMotionReduced() ? 1 : 0);
  useLifetime((signal) => {
    const startMs = performance.now() + COUNT.delayMs;
    function advance(nowMs: number): void {
      if (signal.aborted) return;
      const elapsed = clamp((nowMs - startMs) / COUNT.durationMs, 0, 1);
      setShare(elapsed * (2 - elapsed));
      if (elapsed < 1) requestAnimationFrame(advance);
    }
    if (share < 1) requestAnimationFrame(advance);
  });
  return Math.round(target * share);
}

interface Props {
  score: number;
  oldBest: number;
  onPass(this: void): void;
}

/** A score that counts up, and bursts into gold as it passes the old best. */
export function NewBest({ score, oldBest, onPass }: Props): VNode {
  const shown = useCountUp(score);
  const hasPassed = shown > oldBest;
  useLayoutEffect(() => {
    if (hasPassed) onPass();
  }, [hasPassed]);
  const margin = joinFacts(t('result.newBest'), t('rank.gained', { points: score - oldBest }));
  return (
    <>
      <span class="unseen">{joinFacts(formatNumber(score), margin)}</span>
      <div class="new-best" data-passed={hasPassed || undefined} aria-hidden="true">
        <b class="final-score">
          {formatNumber(shown)}
          {Array.from({ length: SPARK_COUNT }, (_, index) => (
            <i style={{ '--angle': `${index / SPARK_COUNT}turn` }} />
          ))}
        </b>
        <b class="margin">{hasPassed ? margin : t('result.oldBest', { score: oldBest })}</b>
      </div>
    </>
  );
}
