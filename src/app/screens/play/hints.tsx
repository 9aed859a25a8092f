import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Hint } from '../../../contract/controls';
import { t } from '../../../i18n';
import { formatDay } from '../../../i18n/format';
import { LevelButton } from '../../editor/level-button';
import type { RunHost } from '../../play/run-host';
import { levelTitle } from '../../profile/level-name';
import { targetsOf } from '../../profile/medals';
import { Name } from '../../ui/name';
import { useLifetime } from '../../ui/use-lifetime';
import { TargetList } from '../rewards';
import { describeChallenge, describePastLocks, runTitle } from './run-notes';

/** The stretch of the screen's width that a hint's words may fill: two in a row get half each. */
function spanOf(hint: Hint, hints: readonly Hint[], width: number): [number, number] {
  const sharesRow = hints.some((other) => other !== hint && other.isFlipped === hint.isFlipped);
  if (!sharesRow) return [0, width];
  return hint.at.x < width / 2 ? [0, width / 2] : [width / 2, width];
}

function ThumbHint({ hint, host }: { hint: Hint; host: RunHost }): VNode {
  const { at, gesture, touch, keys, seat, isFlipped } = hint;
  const [from, to] = spanOf(hint, host.input.hints, host.display.screen.width);
  const style = {
    '--x': `${at.x}px`,
    '--y': `${at.y}px`,
    '--from': `${from}px`,
    '--to': `${to}px`,
  };
  return (
    <p class="hint" style={style} data-gesture={gesture} data-flipped={isFlipped || undefined}>
      <i />
      <span class="for-touch">{host.input.isSeatHeld(seat) ? t('play.seatReady') : touch}</span>
      <span class="for-keys">{keys}</span>
    </p>
  );
}

/** Names the run and shows where thumbs go. Touches pass through it to the field. */
export function Hints({ host }: { host: RunHost }): VNode {
  const { plan, input } = host;
  const { game, mode, record } = plan;
  const targets = targetsOf(game, mode, record.seed);
  const twist = targets && game.career.daily?.twist(record.seed);
  const challenge = describeChallenge(record.challenge, mode);
  const { presentation } = game;
  const aim = twist?.description ?? presentation.aim?.();
  // A friend who follows a challenge has not come by way of the game's card.
  const title = challenge ? runTitle(game, mode) : mode.name();
  const start = useRef<HTMLButtonElement>(null);
  useLifetime(() => start.current?.focus());
  return (
    <div class="hints">
      <div class="words intro">
        <b>
          <Name>{record.levelName ? levelTitle(record.levelName) : (twist?.name ?? title)}</Name>
        </b>
        <span>{aim ?? challenge ?? presentation.hud(host.run.state).status}</span>
        {aim && challenge && <span>{challenge}</span>}
        {targets && <TargetList targets={targets} />}
        {record.isLate && <span>{t('daily.pastDay', { date: formatDay(record.day ?? '') })}</span>}
        {plan.isSlow && <span>{t('run.slow')}</span>}
        {plan.isPastLocks && <span>{describePastLocks(game)}</span>}
        <span class="for-keys">{t('play.startKeys')}</span>
        {!plan.request.triedLevelId && <LevelButton plan={plan} />}
      </div>
      {input.hints.map((hint) => (
        <ThumbHint hint={hint} host={host} />
      ))}
      {/* For Enter, gamepads and screen readers, none of which can touch the field. */}
      <button ref={start} class="unseen" onClick={() => host.dispatch('start')}>
        {t('play.start')}
      </button>
    </div>
  );
}
