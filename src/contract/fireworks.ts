import type { Sound } from '../engine/audio/synth';
import { PARTY_COLORS } from '../engine/render/effects';
import type { Size } from '../engine/sim/body';
import { cycle } from '../engine/sim/list';
import type { ViewContext } from './view';

/** Under three a second, as for anything that flashes. */
const GAP_SECONDS = 0.4;
const RADIUS = 160;

/** Bursts over the field to mark a win. Call what is returned in each frame for as long as they last. */
export function createFireworks(
  { effects, feedback }: ViewContext,
  { width, height }: Size,
  sound: Sound,
): (seconds: number) => void {
  let waitSeconds = 0;
  let count = 0;
  return (seconds) => {
    waitSeconds -= seconds;
    if (waitSeconds >= 0) return;
    waitSeconds = GAP_SECONDS;
    const place = { x: width * effects.between(0.2, 0.8), y: height * effects.between(0.15, 0.85) };
    effects.blast(place, cycle(PARTY_COLORS, count), RADIUS);
    feedback.playAt(sound, place, count++);
  };
}
