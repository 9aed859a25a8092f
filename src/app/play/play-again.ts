import type { RunRecord } from '../../storage/records';
import type { RunRequest } from '../navigation/run-request';
import { nextLevel } from '../profile/campaign';
import type { Plan } from './plan';

/** The run's options, with its starting level moved on to the one where it ended. */
function onwardOptions({ game, mode }: Plan, run: RunRecord): Record<string, string> {
  const campaign = game.career?.campaign;
  const option = mode.options.find(({ kind }) => kind === 'level');
  if (!campaign || !option) return run.options;
  const level = nextLevel(campaign, [run], Number(run.options[option.id]));
  return { ...run.options, [option.id]: String(level) };
}

/** What Play again asks for. It comes from the finished run, however that was reached. */
export function playAgainRequest(plan: Plan, run: RunRecord): RunRequest {
  const { challenge, levelName } = run;
  const { isBot, triedLevelId } = plan.request;
  // A daily is whichever day's it is by now, unless it was a friend's challenge.
  const isToday = run.day !== undefined && !challenge;
  const isSameGame = run.isSeedFixed && !isToday;
  return {
    seed: isSameGame ? run.seed : undefined,
    options: isSameGame || isBot ? run.options : onwardOptions(plan, run),
    challenge,
    isSlow: challenge ? run.isSlow : plan.request.isSlow,
    isBot,
    isToday,
    levelName,
    triedLevelId,
  };
}
