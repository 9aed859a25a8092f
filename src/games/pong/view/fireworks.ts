import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import { pick } from '../../../engine/sim/random';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';

/** Under three a second, as for anything that flashes. */
const GAP_SECONDS = 0.36;
const COLORS: readonly Color[] = ['gold', 'sky', 'mint', 'rose', 'violet'];

/** Bursts over the court once the last rival is beaten, until the ending's sheet opens. */
export class Fireworks {
  private waitSeconds = 0;

  constructor(private readonly view: ViewContext) {}

  update({ field, waitTicks }: State, seconds: number): void {
    this.waitSeconds -= seconds;
    if (this.waitSeconds >= 0 || waitTicks === 0) return;
    this.waitSeconds = GAP_SECONDS;
    const { effects, feedback } = this.view;
    const x = field.width * effects.between(0.2, 0.62);
    const y = field.height * effects.between(0.15, 0.85);
    const color = pick(effects.source, COLORS);
    effects.flash(x, y, color, 110);
    effects.ring(x, y, color, 80);
    effects.sparks(x, y, color, 44, 420);
    feedback.playAt(SOUNDS.firework, { x, y });
  }
}
