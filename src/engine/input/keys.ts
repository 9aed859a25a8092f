/** Physical positions, so that they lie the same on every keyboard layout. */
const PLAY_KEYS = /^(Arrow\w+|Key[WASDH]|Space|Shift(Left|Right))$/;

export function isPlayKey(event: KeyboardEvent): boolean {
  return PLAY_KEYS.test(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** The keyboard, by `KeyboardEvent.code`. A press shorter than a tick still counts for one. */
export class Keys {
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();

  press(code: string): void {
    if (!this.held.has(code)) this.pressed.add(code);
    this.held.add(code);
  }

  lift(code: string): void {
    this.held.delete(code);
  }

  isDown(code: string): boolean {
    return this.held.has(code) || this.pressed.has(code);
  }

  wasPressed(code: string): boolean {
    return this.pressed.has(code);
  }

  /** -1, 0 or 1 from a pair of keys. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  endTick(): void {
    // Clearing even an empty set allocates.
    if (this.pressed.size > 0) this.pressed.clear();
  }

  clear(): void {
    this.held.clear();
    this.endTick();
  }
}
