import type { Color } from '../../../engine/render/colors';
import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { lerp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import type { WorldId } from '../content/worlds';
import { centreX, floorY } from '../rules/court';
import type { State } from '../rules/state';
import { heatColor, heatOf } from './heat';

const MAX_MOTES = 26;

/** Each world's motes: their colour, and how they drift in court heights a second. */
const MOTES: Record<WorldId, { color: Color; rise: number; wind: number }> = {
  dawn: { color: 'gold', rise: 0.06, wind: 0.02 },
  shore: { color: 'sky', rise: 0.03, wind: 0.08 },
  city: { color: 'gold', rise: -0.08, wind: 0 },
  furnace: { color: 'amber', rise: 0.2, wind: 0.02 },
  castle: { color: 'violet', rise: 0.04, wind: -0.03 },
  desert: { color: 'amber', rise: 0.01, wind: 0.3 },
  clouds: { color: 'sky', rise: 0, wind: -0.2 },
  glacier: { color: 'sky', rise: -0.1, wind: 0.04 },
  jungle: { color: 'mint', rise: 0.03, wind: 0.03 },
  funfair: { color: 'violet', rise: -0.14, wind: -0.02 },
  abyss: { color: 'sky', rise: 0.12, wind: 0 },
  orbit: { color: 'violet', rise: -0.3, wind: -0.2 },
};

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Small streaks, too fine to be taken for a ball. Their places come from the time alone. */
function drawMotes(
  painter: Painter,
  { court, world }: State,
  count: number,
  seconds: number,
): void {
  const { color, rise, wind } = MOTES[world];
  const { context } = painter;
  painter.strokeVivid(color, 2, 0.5);
  context.beginPath();
  for (let mote = 1; mote <= count; mote++) {
    const pace = seconds * (0.6 + fraction(mote * 0.37));
    const x = court.left + court.width * fraction(mote * 0.755 + pace * wind);
    const y = lerp(court.top, court.paddleY, fraction(mote * 0.57 - pace * rise));
    context.moveTo(x, y);
    context.lineTo(x - wind * 30, y + rise * 30);
  }
  context.stroke();
}

/** The world's answer to play: light that climbs the walls, and motes that thicken. */
export class WorldAccents {
  private shownHeat = 0;
  readonly hit = new Pulse(0.5);

  draw(
    painter: Painter,
    state: State,
    alpha: number,
    seconds: number,
    isMotionReduced: boolean,
  ): void {
    const { court } = state;
    const share = seconds > 0 ? Math.min(1, seconds * 5) : 1;
    const heat = (this.shownHeat = lerp(this.shownHeat, heatOf(state), share));
    const color = heatColor(state);
    const floor = floorY(court);
    const height = (floor - court.top) * heat;
    this.hit.fade(seconds);
    if (heat > 0.02) {
      const width = 3 + this.hit.level * 3;
      painter.glow(centreX(court), floor, 70 + heat * 130, color, heat * 0.4);
      painter.fillVivid(color, 0.8);
      painter.context.fillRect(court.left, floor - height, width, height);
      painter.context.fillRect(court.left + court.width - width, floor - height, width, height);
    }
    if (isMotionReduced) return;
    drawMotes(painter, state, lerp(6, MAX_MOTES, heat), (state.tick + alpha) * TICK_SECONDS);
  }
}
