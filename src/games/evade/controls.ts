import type { Controls, ControlsContext } from '../../contract/controls';
import { createSteering } from '../../contract/steering';
import type { Input } from './rules/input';
import type { State } from './rules/state';
import { t } from './text';

export function createControls(_state: State, context: ControlsContext): Controls<State, Input> {
  const words = { touch: t('hint.touch'), keys: t('hint.keys') };
  return createSteering(context, (state: State) => state.plane, words);
}
