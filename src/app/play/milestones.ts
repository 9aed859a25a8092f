import type { Achievement } from '../../contract/career';
import { t } from '../../i18n';
import { combine, measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { bestScores } from '../profile/scores';
import type { Plan } from './plan';

interface ScoreMark {
  score: number;
  words: string;
}

function isEarned({ stat, over, goal }: Achievement, elsewhere: number, run: RunRecord): boolean {
  return combine(elsewhere, run.stats[stat] ?? 0, over) >= goal;
}

/** Notices, once each, when a run passes the best score or a friend's, or earns an achievement. */
export class Milestones {
  readonly earned: Achievement[] = [];
  /** The scores still to pass, lowest first. */
  private readonly marks: ScoreMark[];
  /** Each achievement still to earn, with its measure over all other runs. */
  private readonly unearned = new Map<Achievement, number>();

  constructor(
    { game, mode, record, isSlow, isStored }: Plan,
    runs: readonly RunRecord[],
    private readonly celebrate: (words: string) => void,
  ) {
    const others = runs.filter((run) => run.id !== record.id);
    const [best] = isStored ? bestScores(others, mode, { isSlow, options: record.options }) : [];
    this.marks = [
      ...(best ? [{ score: best.score, words: t('play.newBest') }] : []),
      ...(record.challenge
        ? [{ score: record.challenge.score, words: t('play.challengeBeaten') }]
        : []),
    ]
      .filter(({ score }) => score >= record.score)
      .sort((a, b) => a.score - b.score);

    for (const achievement of (isStored && game.career?.achievements) || []) {
      const elsewhere = measure(others, achievement.stat, achievement.over);
      if (!isEarned(achievement, elsewhere, record)) this.unearned.set(achievement, elsewhere);
    }
  }

  checkScore(score: number): void {
    while (this.marks[0] && score > this.marks[0].score) {
      this.celebrate(this.marks[0].words);
      this.marks.shift();
    }
  }

  checkStats(record: RunRecord): void {
    for (const [achievement, elsewhere] of this.unearned) {
      if (!isEarned(achievement, elsewhere, record)) continue;
      this.unearned.delete(achievement);
      this.earned.push(achievement);
      this.celebrate(t('play.earned', { achievement: achievement.name() }));
    }
  }
}
