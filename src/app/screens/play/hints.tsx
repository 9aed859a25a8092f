import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../../run/session';
import { TEXT } from '../../text';
import { useLifetime } from '../../ui/use-lifetime';

/** Shows where thumbs go. Touches pass through it to the field. */
export function Hints({ session }: { session: Session }): VNode {
  const { game, mode, record } = session.plan;
  const { person } = session.driver;
  const start = useRef<HTMLButtonElement>(null);
  useLifetime(() => start.current?.focus());
  return (
    <div class="hints">
      <p class="words intro">
        <b>{mode.name}</b>
        <span>
          {record.scoreToBeat === undefined
            ? game.hud(session.state).status
            : TEXT.play.toBeat(record.scoreToBeat)}
        </span>
      </p>
      {person.controls?.hints.map(({ place, gesture, touch, keys, seat }) => (
        <p key={place} class={`hint ${place}`}>
          <i class={gesture} />
          <span class="for-touch">{person.isSeatHeld(seat) ? TEXT.play.seatReady : touch}</span>
          <span class="for-keys">{keys}</span>
        </p>
      ))}
      {/* For Enter, gamepads and screen readers, none of which can touch the field. */}
      <button ref={start} class="unseen" onClick={() => session.tell('start')}>
        {TEXT.play.begin}
      </button>
    </div>
  );
}
