import { Lock } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon';

export const MAX_NAME_LENGTH = 24;

export interface Choice<Value extends string> {
  value: Value;
  label: ComponentChildren;
  /** It cannot be picked yet: these words say what would open it. */
  lock?: string;
}

interface ChoicesProps<Value extends string> {
  label: string;
  /** The label is for screen readers alone. */
  isLabelHidden?: boolean;
  class?: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onPick(this: void, value: Value): void;
}

/** Real radio buttons, dressed as one segmented control unless a class says otherwise. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset>
      <legend class={props.isLabelHidden ? 'unseen' : undefined}>{props.label}</legend>
      <div class={`choices ${props.class ?? 'segments'}`}>
        {props.choices.map(({ value, label, lock }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={lock !== undefined}
              onChange={() => props.onPick(value)}
            />
            {label}
            {lock && (
              <small class="lock">
                <Icon of={Lock} />
                {lock}
              </small>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface NameProps {
  label: string;
  value: string;
  /** Stands for the name while none is typed. */
  placeholder?: string;
  onName(this: void, name: string): void;
  /** After Enter, or the keyboard's Done. */
  onDone?(this: void): void;
}

/** The Enter that picks a word in an input method is not Done. Safari marks it only by key code 229. */
function isDoneKey(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;
}

/** Saves on every key, so that nothing typed is lost when the screen goes. */
export function NameField({ label, value, placeholder, onName, onDone }: NameProps): VNode {
  return (
    <label class="text-field">
      <small>{label}</small>
      <input
        type="text"
        dir="auto"
        // Not `value`: writing it back would break a word that an input method is still composing.
        defaultValue={value}
        placeholder={placeholder}
        maxLength={MAX_NAME_LENGTH}
        enterKeyHint="done"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => onName(event.currentTarget.value.trim())}
        onKeyDown={(event) => {
          if (!isDoneKey(event)) return;
          event.preventDefault();
          event.currentTarget.blur();
          onDone?.();
        }}
      />
    </label>
  );
}
