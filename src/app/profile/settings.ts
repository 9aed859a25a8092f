import * as v from 'valibot';
import type { Preferences } from '../../contract/controls';
import type { ChoiceOption, Listing, Mode, NameOption } from '../../contract/listing';
import { PADDLE_LOOKS, TRAIL_LOOKS, type Looks } from '../../engine/render/looks';
import { idsOf } from '../../engine/sim/list';
import { FORMAT } from '../../storage/records';
import { cleanName } from '../navigation/challenge-codes';
import { store } from './store';

export const SENSITIVITY_RANGE = { min: 0.6, max: 2, step: 0.1 };

const within = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Each setting with its default, which also stands in for a stored value that makes no sense. */
const SCHEMAS = {
  theme: v.fallback(v.picklist(['system', 'dark', 'light']), 'system'),
  effectsVolume: v.fallback(within(0, 1), 0.8),
  musicVolume: v.fallback(within(0, 1), 0.6),
  haptics: v.fallback(v.boolean(), true),
  reducedMotion: v.fallback(v.boolean(), false),
  leftHanded: v.fallback(v.boolean(), false),
  dragSensitivity: v.fallback(within(SENSITIVITY_RANGE.min, SENSITIVITY_RANGE.max), 1),
  slowSpeed: v.fallback(v.boolean(), false),
  batterySaver: v.fallback(v.boolean(), false),
  trail: v.fallback(v.picklist(idsOf(TRAIL_LOOKS)), 'comet'),
  paddle: v.fallback(v.picklist(idsOf(PADDLE_LOOKS)), 'plain'),
  name: v.fallback(v.string(), ''),
};

export const SETTING_IDS = idsOf(SCHEMAS);

export type Settings = { [Id in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Id]> };

function saveValue(id: string, value: string | number | boolean): void {
  store.save({ format: FORMAT, kind: 'setting', id, savedAt: Date.now(), value });
}

export function setting<Id extends keyof Settings>(id: Id): Settings[Id] {
  return v.parse(SCHEMAS[id], store.get('setting', id)?.value) as Settings[Id];
}

export function saveSetting<Id extends keyof Settings>(id: Id, value: Settings[Id]): void {
  saveValue(id, value);
}

function choiceId(option: ChoiceOption | NameOption, listing: Listing, mode?: Mode): string {
  return [listing.id, mode?.id ?? 'controls', option.id].join('/');
}

/** The player's last pick for a mode's option or, with no mode, for a game's preference. */
export function choice(option: ChoiceOption, listing: Listing, mode?: Mode): string {
  const stored = store.get('setting', choiceId(option, listing, mode))?.value;
  return option.choices.find(({ value }) => value === stored)?.value ?? option.initial;
}

/** The name that was last typed for a seat. */
export function seatName(option: NameOption, listing: Listing, mode: Mode): string {
  return cleanName(String(store.get('setting', choiceId(option, listing, mode))?.value ?? ''));
}

/** The player's last picks for all of a mode's choices, by id. */
export function lastChoices(listing: Listing, mode: Mode): Record<string, string> {
  const options = mode.options.filter((option) => option.kind === 'choice');
  return Object.fromEntries(options.map((option) => [option.id, choice(option, listing, mode)]));
}

export function saveChoice(
  value: string,
  option: ChoiceOption | NameOption,
  listing: Listing,
  mode?: Mode,
): void {
  saveValue(choiceId(option, listing, mode), value);
}

export function chosenLooks(): Looks {
  return { trail: TRAIL_LOOKS[setting('trail')], paddle: PADDLE_LOOKS[setting('paddle')] };
}

export function preferencesFor(listing: Listing): Preferences {
  return {
    isLeftHanded: setting('leftHanded'),
    dragSensitivity: setting('dragSensitivity'),
    choices: Object.fromEntries(
      listing.preferences.map((option) => [option.id, choice(option, listing)]),
    ),
  };
}
