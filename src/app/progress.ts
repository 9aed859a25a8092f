import type { LevelOption, Mode } from '../games/game';
import { measure } from '../storage/career';
import type { RunRecord } from '../storage/records';
import { hashOf } from './routes';

interface LevelProgress {
  number: number;
  name: string;
  stars: number;
  isOpen: boolean;
}

export function levelProgress(option: LevelOption, runs: readonly RunRecord[]): LevelProgress[] {
  const names = option.sets.flatMap((set) => set.levels);
  const stars = names.map((_, index) => measure(runs, `stars${index + 1}`, 'best'));
  return names.map((name, index) => ({
    number: index + 1,
    name,
    stars: stars[index] ?? 0,
    isOpen: index === 0 || Boolean(stars[index] || stars[index - 1]),
  }));
}

/** The first level not yet cleared; with all cleared, the first again. */
export function nextLevel(option: LevelOption, runs: readonly RunRecord[]): number {
  return levelProgress(option, runs).find((level) => level.stars === 0)?.number ?? 1;
}

/** The link to the level on which a run ended, if it had got further than it began. */
export function onwardHash(mode: Mode, run: RunRecord): string | undefined {
  const option = mode.options.find((each) => each.kind === 'level');
  if (!option) return undefined;
  const start = Number(run.options[option.id]);
  const reached = levelProgress(option, [run]).find(
    ({ number, stars }) => number >= start && stars === 0,
  );
  if (!reached || reached.number === start) return undefined;
  return hashOf([run.game, run.mode], { [option.id]: String(reached.number) });
}
