import type { Achievement } from '../../games/game';
import { bestRuns, fold, measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { runsOf } from '../store';
import { TEXT } from '../text';
import type { Plan } from './plan';

/** Notices, once each, when a run passes the best score or a friend's, or earns an achievement. */
export class Milestones {
  readonly earned: Achievement[] = [];
  private scores: { score: number; words: string }[] = [];
  /** Each achievement still to earn, with its measure over all other runs. */
  private readonly open = new Map<Achievement, number>();

  constructor(
    { game, mode, record, isBot }: Plan,
    private readonly celebrate: (words: string) => void,
  ) {
    if (isBot) return;
    const others = runsOf(game).filter((run) => run.id !== record.id);
    const best = mode.tally ? undefined : bestRuns(others, mode.id, record.isSlow)[0];
    if (best) this.scores.push({ score: best.score, words: TEXT.play.newBest });
    if (record.scoreToBeat !== undefined) {
      this.scores.push({ score: record.scoreToBeat, words: TEXT.play.challengeBeaten });
    }
    this.scores = this.scores.filter(({ score }) => score >= record.score);
    for (const achievement of game.achievements) {
      const { stat, over, goal } = achievement;
      const elsewhere = measure(others, stat, over);
      if (fold(elsewhere, record.stats[stat] ?? 0, over) < goal)
        this.open.set(achievement, elsewhere);
    }
  }

  checkScore(score: number): void {
    for (const mark of this.scores) {
      if (score <= mark.score) continue;
      mark.score = Infinity;
      this.celebrate(mark.words);
    }
  }

  checkStats({ stats }: RunRecord): void {
    for (const [achievement, elsewhere] of this.open) {
      if (fold(elsewhere, stats[achievement.stat] ?? 0, achievement.over) < achievement.goal)
        continue;
      this.open.delete(achievement);
      this.earned.push(achievement);
      this.celebrate(TEXT.play.earned(achievement.name));
    }
  }
}
