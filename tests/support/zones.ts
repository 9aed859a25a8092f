import type { Zone } from '../../src/engine/input/zone';

/** What a zone is told when a lone finger lands in it. */
export function land(zone: Zone, x: number, y: number): void {
  zone.hold(x, y, { x, y });
  zone.wasPressed = true;
}
