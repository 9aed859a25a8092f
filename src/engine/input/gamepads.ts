import { magnitude } from '../sim/math';
import { stickStrength } from './dead-zone';

/** Button numbers of the standard mapping. */
export const BUTTON = {
  south: 0,
  east: 1,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const BUTTON_NUMBERS = Object.values(BUTTON);

/** A gamepad's stick in screen directions, past its dead zone. */
class PadStick {
  x = 0;
  y = 0;
  strength = 0;

  get angle(): number {
    return Math.atan2(this.y, this.x);
  }

  set(rawX: number, rawY: number): void {
    const travel = magnitude(rawX, rawY);
    this.strength = stickStrength(travel);
    this.x = travel && (rawX / travel) * this.strength;
    this.y = travel && (rawY / travel) * this.strength;
  }
}

/** One player's gamepad. With none connected it reads as at rest. */
export class Pad {
  /** The left stick, or the D-pad. */
  readonly left = new PadStick();
  readonly right = new PadStick();
  private heldBits = 0;
  private pressedBits = 0;

  isDown(button: number): boolean {
    return ((this.heldBits | this.pressedBits) & (1 << button)) !== 0;
  }

  wasPressed(button: number): boolean {
    return (this.pressedBits & (1 << button)) !== 0;
  }

  update(device: Gamepad | undefined): void {
    let bits = 0;
    for (const index of BUTTON_NUMBERS) {
      if (device?.buttons[index]?.pressed) bits |= 1 << index;
    }
    this.pressedBits |= bits & ~this.heldBits;
    this.heldBits = bits;
    const axes = device?.axes ?? [];
    this.left.set(
      this.dpadAxis(BUTTON.left, BUTTON.right) || (axes[0] ?? 0),
      this.dpadAxis(BUTTON.up, BUTTON.down) || (axes[1] ?? 0),
    );
    this.right.set(axes[2] ?? 0, axes[3] ?? 0);
  }

  endTick(): void {
    this.pressedBits = 0;
  }

  private dpadAxis(negative: number, positive: number): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }
}

export type Pads = readonly [Pad, Pad];

export function createPads(): Pads {
  return [new Pad(), new Pad()];
}

function standardGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // Some browsers lack the API on plain HTTP, and a permissions policy makes it throw.
    return [];
  }
}

/** Reads the first two standard gamepads into the two seats, and says whether there is any. */
export function pollPads(pads: Pads): boolean {
  const devices = standardGamepads();
  for (const [seat, pad] of pads.entries()) pad.update(devices[seat]);
  return devices.length > 0;
}
