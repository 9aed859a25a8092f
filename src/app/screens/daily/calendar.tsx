import { ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import {
  firstWeekday,
  formatDay,
  formatMonth,
  formatNumber,
  formatWeekday,
} from '../../../i18n/format';
import {
  bestMedal,
  bestStreak,
  dayAt,
  dayIndex,
  groupByDay,
  keepsStreak,
} from '../../../storage/days';
import type { RunRecord } from '../../../storage/records';
import { FIRST_DAY } from '../../profile/daily';
import { medalId } from '../../profile/medals';
import { joinFacts } from '../../ui/facts';
import { Icon } from '../../ui/icon';

const DAYS_IN_WEEK = 7;
/** Day 0, 1 January 1970, was a Thursday: the fourth day, counting from Monday. */
const WEEKDAY_OF_DAY_0 = 4;

interface Props {
  runs: readonly RunRecord[];
  today: string;
  picked: string;
  onPick(this: void, day: string): void;
}

const startOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;

function DayButton({ day, runs, today, picked, onPick }: Props & { day: string }): VNode {
  const medal = bestMedal(runs);
  const isLate = medal > 0 && !runs.some(keepsStreak);
  const standing =
    medal > 0 ? t(`medal.${medalId(medal)}.name`) : runs.length > 0 && t('daily.playedMark');
  return (
    <button
      data-medal={medal}
      data-played={runs.length > 0 || undefined}
      data-late={isLate || undefined}
      aria-current={day === today ? 'date' : undefined}
      aria-pressed={day === picked}
      aria-label={joinFacts(formatDay(day), standing, isLate && t('daily.late'))}
      disabled={day > today || day < FIRST_DAY}
      onClick={() => onPick(day)}
    >
      <span>{formatNumber(Number(day.slice(8)))}</span>
    </button>
  );
}

/** A month of days, each with its best medal. Any day so far can be picked, and played. */
export function Calendar(props: Props): VNode {
  const [first, showMonth] = useState(startOfMonth(props.picked));
  const start = dayIndex(first);
  const next = startOfMonth(dayAt(start + 31));
  const days = Array.from({ length: dayIndex(next) - start }, (_, index) => dayAt(start + index));
  const blanks = (start + WEEKDAY_OF_DAY_0 - firstWeekday() + DAYS_IN_WEEK) % DAYS_IN_WEEK;
  const byDay = groupByDay(props.runs);
  return (
    <section class="panel calendar">
      <div class="field">
        <button
          class="button square bare"
          aria-label={t('daily.previousMonth')}
          disabled={first <= FIRST_DAY}
          onClick={() => showMonth(startOfMonth(dayAt(start - 1)))}
        >
          <Icon of={ChevronLeft} isDirectional />
        </button>
        <h2 aria-live="polite">{formatMonth(first)}</h2>
        <button
          class="button square bare"
          aria-label={t('daily.nextMonth')}
          disabled={next > props.today}
          onClick={() => showMonth(next)}
        >
          <Icon of={ChevronRight} isDirectional />
        </button>
      </div>
      <div class="days">
        {Array.from({ length: DAYS_IN_WEEK }, (_, index) => (
          <small aria-hidden="true">{formatWeekday(dayAt(start - blanks + index))}</small>
        ))}
        {Array.from({ length: blanks }, () => (
          <span />
        ))}
        {days.map((day) => (
          <DayButton key={day} {...props} day={day} runs={byDay.get(day) ?? []} />
        ))}
      </div>
      <b>{t('daily.bestStreak', { days: bestStreak(props.runs) })}</b>
      <small>{t('daily.streakRule')}</small>
    </section>
  );
}
