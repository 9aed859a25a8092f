import type { Achievement, Goal } from '../../contract/career';
import { t } from '../../i18n';
import { combine, measure } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { medalId, targetsOf } from '../profile/medals';
import { bestScores } from '../profile/scores';
import type { Plan } from './plan';

interface ScoreMark {
  score: number;
  words: string;
}

function isEarned({ stat, over, goal }: Goal, elsewhere: number, run: RunRecord): boolean {
  return combine(elsewhere, run.stats[stat] ?? 0, over) >= goal;
}

/** Notices, once each, when a run passes the best score, a friend's or a medal's, or reaches an achievement or goal. */
export class Milestones {
  readonly earned: Achievement[] = [];
  readonly reachedGoals: Goal[] = [];
  /** The scores still to pass, lowest first. */
  private readonly marks: ScoreMark[];
  /** Each achievement and goal still to reach, with its measure over all other runs. */
  private readonly unearned = new Map<Achievement | Goal, number>();

  constructor(
    { game, mode, record, isSlow, isStored }: Plan,
    runs: readonly RunRecord[],
    private readonly celebrate: (words: string) => void,
  ) {
    const others = runs.filter((run) => run.id !== record.id);
    const [best] = isStored ? bestScores(others, mode, { isSlow, options: record.options }) : [];
    const medalMarks = targetsOf(game, mode, record.seed)?.map((target, index) => ({
      score: target - 1,
      words: t(`medal.${medalId(index + 1)}.won`),
    }));
    this.marks = [
      ...(medalMarks ?? []),
      ...(best ? [{ score: best.score, words: t('play.newBest') }] : []),
      ...(record.challenge
        ? [{ score: record.challenge.score, words: t('play.challengeBeaten') }]
        : []),
    ]
      .filter(({ score }) => score >= record.score)
      .sort((a, b) => a.score - b.score);

    const { achievements = [], goals = [] } = (isStored && game.career) || {};
    for (const goal of [...goals, ...achievements]) {
      const elsewhere = measure(others, goal.stat, goal.over);
      if (!isEarned(goal, elsewhere, record)) this.unearned.set(goal, elsewhere);
    }
  }

  checkScore(score: number): void {
    while (this.marks[0] && score > this.marks[0].score) {
      this.celebrate(this.marks[0].words);
      this.marks.shift();
    }
  }

  checkStats(record: RunRecord): void {
    for (const [goal, elsewhere] of this.unearned) {
      if (!isEarned(goal, elsewhere, record)) continue;
      this.unearned.delete(goal);
      if ('name' in goal) {
        this.earned.push(goal);
        this.celebrate(t('play.earned', { achievement: goal.name() }));
      } else {
        this.reachedGoals.push(goal);
        this.celebrate(t('play.goalReached'));
      }
    }
  }
}
