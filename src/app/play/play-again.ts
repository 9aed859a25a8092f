import { DIFFICULTY_ID, difficultyIn } from '../../contract/difficulty';
import { secondsToTicks } from '../../engine/sim/time';
import { isFinished, newestFirst } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import type { RunRequest } from '../navigation/run-request';
import { nextLevel } from '../profile/campaign';
import { runsOfMode } from '../profile/scores';
import type { Plan } from './plan';

/** The run's options, with its starting level moved on to the one where it ended. */
function onwardOptions({ game, mode }: Plan, run: RunRecord): Record<string, string> {
  const campaign = game.career.campaign;
  const option = mode.options.find(({ kind }) => kind === 'level');
  if (!campaign || !option) return run.options;
  const level = nextLevel(campaign, [run], Number(run.options[option.id]));
  return { ...run.options, [option.id]: String(level) };
}

/** What Play again asks for. It comes from the finished run, however that was reached. */
export function playAgainRequest(plan: Plan, run: RunRecord): RunRequest {
  const { challenge, levelName } = run;
  const { isBot, triedLevelId } = plan.request;
  // A daily is whichever day's it is by now, unless it was a friend's challenge or an earlier day's.
  const isDaily = run.day !== undefined && !challenge;
  const isSameGame = run.isSeedFixed && !isDaily;
  return {
    seed: isSameGame ? run.seed : undefined,
    options: isSameGame || isBot ? run.options : onwardOptions(plan, run),
    challenge,
    isSlow: run.isSlowFixed,
    isBot,
    isToday: isDaily && !run.isLate,
    day: isDaily && run.isLate ? run.day : undefined,
    rank: challenge && run.rank,
    levelName,
    triedLevelId,
  };
}

/** The same on Relaxed, if this was the second quick loss in a row on a harder difficulty. */
export function relaxedRequest(
  plan: Plan,
  run: RunRecord,
  runs: readonly RunRecord[],
): RunRequest | undefined {
  const { game, mode, isStored } = plan;
  if (!isStored || run.challenge || !mode.options.some(({ id }) => id === DIFFICULTY_ID))
    return undefined;
  const quickTicks = secondsToTicks(game.listing.quickLossSeconds);
  const lastTwo = newestFirst(runsOfMode(runs, mode).filter(isFinished)).slice(0, 2);
  const quickLosses = lastTwo.filter(
    (each) => each.isLost && each.ticks < quickTicks && difficultyIn(each) !== 'relaxed',
  );
  if (quickLosses.length < 2) return undefined;
  const again = playAgainRequest(plan, run);
  return { ...again, options: { ...again.options, [DIFFICULTY_ID]: 'relaxed' } };
}
