import type { Ladder } from '../../contract/career';
import { measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';

export function rungsBeaten({ stat }: Ladder, runs: readonly RunRecord[]): number {
  return measure(runs, stat, 'best');
}

export function isCheckpointOpen(
  ladder: Ladder,
  runs: readonly RunRecord[],
  rung: number,
): boolean {
  return rungsBeaten(ladder, runs) >= rung - 1;
}
