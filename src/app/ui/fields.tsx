import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { ChoiceOption, Game, Mode } from '../../games/game';
import {
  choice,
  MAX_NAME_LENGTH,
  saveChoice,
  saveSetting,
  setting,
  type Settings,
} from '../settings';
import { TEXT } from '../text';

type SettingOf<Value> = {
  [Id in keyof Settings]: Settings[Id] extends Value ? Id : never;
}[keyof Settings];

interface ChoicesProps<Value extends string> {
  label: string;
  /** The label is for screen readers alone. */
  isPlain?: boolean;
  class?: string;
  choices: readonly { value: Value; label: ComponentChildren }[];
  value: Value;
  onPick(this: void, value: Value): void;
}

/** Real radio buttons, dressed as one segmented control unless a class says otherwise. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset>
      <legend class={props.isPlain ? 'unseen' : undefined}>{props.label}</legend>
      <div class={`choices ${props.class ?? 'segments'}`}>
        {props.choices.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onPick(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OptionField({
  option,
  game,
  mode,
}: {
  option: ChoiceOption;
  game: Game;
  mode?: Mode;
}): VNode {
  return (
    <Choices
      label={option.label}
      choices={option.choices}
      value={choice(option, game, mode)}
      onPick={(value) => saveChoice(value, option, game, mode)}
    />
  );
}

export function PreferenceFields({ game }: { game: Game }): VNode {
  return (
    <>
      {game.preferences.map((option) => (
        <OptionField key={option.id} option={option} game={game} />
      ))}
    </>
  );
}

export function Switch({ id }: { id: SettingOf<boolean> }): VNode {
  const [label, detail] = TEXT.settings[id];
  return (
    <label class="field">
      <span>
        {label} <small>{detail}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={setting(id)}
        onChange={(event) => saveSetting(id, event.currentTarget.checked)}
      />
    </label>
  );
}

const VOLUME_RANGE = { min: 0, max: 1, step: 0.1 };

export function Slider({
  id,
  range = VOLUME_RANGE,
}: {
  id: SettingOf<number>;
  range?: typeof VOLUME_RANGE;
}): VNode {
  const percent = `${Math.round(setting(id) * 100)}%`;
  return (
    <label class="field">
      <span>
        {TEXT.settings[id]} <small aria-hidden="true">{percent}</small>
      </span>
      <input
        type="range"
        {...range}
        value={setting(id)}
        aria-valuetext={percent}
        onInput={(event) => saveSetting(id, event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface NameProps {
  label: string;
  value: string;
  onName(this: void, name: string): void;
}

/** Saves on every key, so that nothing typed is lost when the screen goes. */
export function NameInput({ label, value, onName }: NameProps): VNode {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      defaultValue={value}
      maxLength={MAX_NAME_LENGTH}
      enterKeyHint="done"
      autocomplete="off"
      onInput={(event) => onName(event.currentTarget.value.trim())}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
    />
  );
}
