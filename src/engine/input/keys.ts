/** A key pressed with one of these is the browser's shortcut, not play. */
export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** The digit of a fresh press in the number row. Ctrl+1 changes tabs, and a held key is no new press. */
export function pressedDigit(event: KeyboardEvent): number | undefined {
  const isFresh = !event.repeat && !hasModifier(event);
  return isFresh && event.code.startsWith('Digit') ? Number(event.code.at(-1)) : undefined;
}

/** The keyboard, by `KeyboardEvent.code`. A press shorter than a tick still counts for one. */
export class Keys {
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();

  /** An auto-repeat is never a new press, but it shows that a key is held if its press was missed. */
  press(code: string, isRepeat = false): void {
    if (!isRepeat && !this.held.has(code)) this.pressed.add(code);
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

  isAnyDown(codes: readonly string[]): boolean {
    return codes.some((code) => this.isDown(code));
  }

  wasAnyPressed(codes: readonly string[]): boolean {
    return codes.some((code) => this.wasPressed(code));
  }

  /** -1, 0 or 1 from a pair of keys. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  /** Drops unread presses. Held keys stay held, so after a pause they work at once. */
  endTick(): void {
    // Clearing even an empty set allocates.
    if (this.pressed.size > 0) this.pressed.clear();
  }

  /** Forgets every key. For when the page may never hear of their lifts. */
  clear(): void {
    this.held.clear();
    this.endTick();
  }
}
