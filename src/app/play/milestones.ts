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
  private readonly marks: ScoreMark[] = [];
  /** Each achievement and goal still to reach, with its measure over all other runs. */
  private readonly unearned = new Map<Achievement | Goal, number>();
  private hasReadHistory = false;

  /** `readRuns` gives the game's runs, or nothing while storage has yet to answer. */
  constructor(
    private readonly plan: Plan,
    private readonly readRuns: () => readonly RunRecord[] | undefined,
    private readonly celebrate: (words: string) => void,
  ) {
    const { game, mode, record } = plan;
    for (const [index, target] of targetsOf(game, mode, record.seed)?.entries() ?? []) {
      this.addMark(target - 1, t(`medal.${medalId(index + 1)}.won`));
    }
    this.readHistory();
    if (record.challenge) this.addMark(record.challenge.score, t('play.challengeBeaten'));
  }

  checkScore(score: number): void {
    this.readHistory();
    while (this.marks[0] && score > this.marks[0].score) {
      this.celebrate(this.marks[0].words);
      this.marks.shift();
    }
  }

  checkStats(record: RunRecord): void {
    this.readHistory();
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

  /** Until the other runs are known, an old best or achievement could not be told from a new one. */
  private readHistory(): void {
    const { game, mode, record, isSlow, isStored } = this.plan;
    if (this.hasReadHistory || !isStored) return;
    const others = this.readRuns()?.filter((run) => run.id !== record.id);
    if (!others) return;
    this.hasReadHistory = true;
    const [best] = bestScores(others, mode, { isSlow, options: record.options });
    if (best) this.addMark(best.score, t('play.newBest'));
    const { achievements, goals = [] } = game.career;
    for (const goal of [...goals, ...achievements]) {
      const elsewhere = measure(others, goal.stat, goal.over);
      if (!isEarned(goal, elsewhere, record)) this.unearned.set(goal, elsewhere);
    }
  }

  private addMark(score: number, words: string): void {
    if (score < this.plan.record.score) return;
    this.marks.push({ score, words });
    this.marks.sort((a, b) => a.score - b.score);
  }
}
