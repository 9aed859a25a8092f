import type { Targets } from '../../contract/daily';
import type { BaseState } from '../../contract/rules';
import { secondsToTicks } from '../../engine/sim/time';
import { t } from '../../i18n';
import { scoreAt, type ScoreCurve } from '../../runtime/score-history';
import type { Challenge } from '../../storage/records';
import { decodeCurve } from '../navigation/challenge-codes';
import { describeNextTarget, medalFor, targetsOf } from '../profile/medals';
import type { HudWriter } from './hud';
import type { Plan } from './plan';

/** The friend's score moves on this often: a number that changed in every frame could not be read. */
const REFRESH_TICKS = secondsToTicks(0.5);

export function friendCurve({ curve = '', score }: Challenge): ScoreCurve | undefined {
  return decodeCurve(curve, score);
}

/** Follows the lead over a friend: against their score at the same time, then their final one. */
export class Chase {
  private readonly curve: ScoreCurve;
  private lead = NaN;

  constructor(
    challenge: Challenge,
    private readonly hud: Pick<HudWriter, 'chase'>,
  ) {
    this.curve = friendCurve(challenge) ?? { ticks: 0, scores: [challenge.score] };
  }

  update({ playedTicks, score }: Pick<BaseState, 'playedTicks' | 'score'>): void {
    const tick = playedTicks - (playedTicks % REFRESH_TICKS);
    const lead = score - Math.round(scoreAt(this.curve, tick));
    if (lead === this.lead) return;
    this.lead = lead;
    if (lead === 0) this.hud.chase(t('challenge.tied'));
    else
      this.hud.chase(
        t(lead > 0 ? 'challenge.ahead' : 'challenge.behind', { points: Math.abs(lead) }),
      );
  }
}

/** Shows the next medal's score. */
export class MedalChase {
  private medal: number | undefined;

  constructor(
    private readonly targets: Targets,
    private readonly hud: Pick<HudWriter, 'chase'>,
  ) {}

  update({ score }: Pick<BaseState, 'score'>): void {
    const medal = medalFor(score, this.targets);
    if (medal === this.medal) return;
    this.medal = medal;
    this.hud.chase(describeNextTarget(score, this.targets));
  }
}

/** A friend's score comes before a medal's. */
export function createChase(
  { game, mode, record }: Plan,
  hud: HudWriter,
): Chase | MedalChase | undefined {
  if (record.challenge) return new Chase(record.challenge, hud);
  const targets = targetsOf(game, mode, record.seed);
  return targets && new MedalChase(targets, hud);
}
