// Fields that show a stored setting and save it as it changes.
import type { VNode } from 'preact';
import type { ChoiceOption, Listing, Mode } from '../../contract/listing';
import { t } from '../../i18n';
import { formatPercent } from '../../i18n/format';
import { speaker } from '../platform/sound';
import { choice, saveChoice, saveSetting, setting, type Settings } from '../profile/settings';
import { Choices } from '../ui/fields';

type SettingOf<Value> = {
  [Id in keyof Settings]: Settings[Id] extends Value ? Id : never;
}[keyof Settings];

interface OptionProps {
  option: ChoiceOption;
  listing: Listing;
  /** With none, the option is one of the game's preferences. */
  mode?: Mode;
}

export function OptionField({ option, listing, mode }: OptionProps): VNode {
  return (
    <Choices
      label={option.label()}
      choices={option.choices.map(({ value, label }) => ({ value, label: label() }))}
      value={choice(option, listing, mode)}
      onPick={(value) => saveChoice(value, option, listing, mode)}
    />
  );
}

export function PreferenceFields({ listing }: { listing: Listing }): VNode {
  return (
    <>
      {listing.preferences.map((option) => (
        <OptionField key={option.id} option={option} listing={listing} />
      ))}
    </>
  );
}

export function Switch({ id }: { id: SettingOf<boolean> }): VNode {
  return (
    <label class="field">
      <span>
        {t(`setting.${id}.name`)} <small>{t(`setting.${id}.description`)}</small>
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

interface SliderProps {
  id: SettingOf<number>;
  range?: typeof VOLUME_RANGE;
}

export function Slider({ id, range = VOLUME_RANGE }: SliderProps): VNode {
  const percent = formatPercent(setting(id), 1);
  return (
    <label class="field">
      <span>
        {t(`setting.${id}.name`)} <small aria-hidden="true">{percent}</small>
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

export function VolumeSliders(): VNode | null {
  if (!speaker.isSupported) return null;
  return (
    <>
      <Slider id="effectsVolume" />
      <Slider id="musicVolume" />
    </>
  );
}
