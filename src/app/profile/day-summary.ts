// One day's challenges: how each went, and the text that shares them all.
import type { Mark } from '../../contract/daily';
import type { Game } from '../../contract/game';
import type { Listing, Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { formatNumber, formatSerial } from '../../i18n/format';
import { bestOfDay, type Score } from '../../storage/career';
import { bestMedal } from '../../storage/days';
import type { RunRecord } from '../../storage/records';
import { requestHash } from '../navigation/run-request';
import { dayNumber, today } from './daily';

const MEDAL_EMOJI = ['▫️', '🥉', '🥈', '🥇'];
const MARK_EMOJI: Record<Mark, string> = { great: '🟩', good: '🟨', bad: '🟥', unreached: '⬛' };

export interface DailyChallenge {
  listing: Listing;
  mode: Mode;
  day: string;
  hash: string;
  medal: number;
  best: Score | undefined;
  /** It has been begun, whether or not it was finished. */
  isPlayed: boolean;
  isSuspended: boolean;
  /** Its medal was won on a later day. */
  isLate: boolean;
}

export function challengesOf(
  listings: readonly Listing[],
  day: string,
  runsOf: (gameId: string) => readonly RunRecord[],
): DailyChallenge[] {
  return listings.flatMap((listing) => {
    const mode = listing.modes.find(({ isDaily }) => isDaily);
    if (!mode) return [];
    const runs = runsOf(listing.id).filter((run) => run.day === day);
    const request = day === today() ? { options: {}, isToday: true } : { options: {}, day };
    const onTime = runs.filter((run) => !run.isLate);
    return {
      listing,
      mode,
      day,
      hash: requestHash(listing.id, mode.id, request),
      medal: bestMedal(runs),
      best: bestOfDay(runs, day),
      isPlayed: runs.length > 0,
      isSuspended: runs.some((run) => run.suspended),
      isLate:
        runs.length > onTime.length && (onTime.length === 0 || bestMedal(runs) > bestMedal(onTime)),
    };
  });
}

/** As "Daily #369". */
export function dayTitle(day: string): string {
  return t('daily.heading', { number: formatSerial(dayNumber(day)) });
}

function lineOf({ listing, medal, best, isLate }: DailyChallenge, game: Game | undefined): string {
  if (!best) return `${MEDAL_EMOJI[0]} ${listing.name}`;
  const marks = game?.career.daily?.marks(best.run.stats) ?? [];
  const words = [
    MEDAL_EMOJI[medal],
    marks.map((mark) => MARK_EMOJI[mark]).join(''),
    listing.name,
    best.isSlow ? t('daily.slowScore', { score: best.score }) : formatNumber(best.score),
    isLate && t('daily.lateMark'),
  ];
  return words.filter(Boolean).join(' ');
}

/** A heading, a line for each game, and the streak. */
export function dayText(
  day: string,
  challenges: readonly DailyChallenge[],
  games: ReadonlyMap<string, Game>,
  streakDays: number,
): string {
  return [
    t('daily.shareHeading', { number: formatSerial(dayNumber(day)) }),
    ...challenges.map((challenge) => lineOf(challenge, games.get(challenge.listing.id))),
    ...(streakDays > 1 ? [`🔥 ${t('daily.streak', { days: streakDays })}`] : []),
  ].join('\n');
}
