// Any game's input as a flat list of small integers, so that recording a tick allocates nothing.
import { at } from '../engine/sim/list';
import { INPUT_STEPS_PER_UNIT } from './tick';

// Each value begins with a token that says what it is.

/** Followed by its value, in quantised steps. */
const NUMBER = -1;
/** Followed by its length and its items. */
const ARRAY = -2;
/** Followed by keys and values, up to `END`. */
const OBJECT = -3;
const END = -4;

/** A token from 0 up is an index into `words`: a key, a boolean or `undefined`. */
export interface InputTape {
  tokens: readonly number[];
  words: readonly unknown[];
}

export class TapeWriter {
  /** Written over again for each tape, so it stops growing after the first. */
  private readonly tokens: number[] = [];
  private length = 0;
  private readonly words: unknown[] = [];

  /** The input must have been quantised. */
  write(input: unknown): void {
    if (typeof input === 'number') {
      this.put(NUMBER);
      this.put(input * INPUT_STEPS_PER_UNIT);
    } else if (Array.isArray(input)) {
      this.put(ARRAY);
      this.put(input.length);
      for (const item of input) this.write(item);
    } else if (typeof input === 'object' && input !== null) {
      this.put(OBJECT);
      for (const key in input) {
        this.putWord(key);
        this.write((input as Record<string, unknown>)[key]);
      }
      this.put(END);
    } else this.putWord(input);
  }

  /** All that was written since the last `rewind`. */
  copy(): InputTape {
    return { tokens: this.tokens.slice(0, this.length), words: this.words };
  }

  rewind(): void {
    this.length = 0;
  }

  private put(token: number): void {
    this.tokens[this.length++] = token;
  }

  private putWord(word: unknown): void {
    if (!this.words.includes(word)) this.words.push(word);
    this.put(this.words.indexOf(word));
  }
}

/** The inputs on a tape, one for each tick. */
export function* readTape({ tokens, words }: InputTape): Generator<unknown, void> {
  let position = 0;
  const next = (): number => at(tokens, position++);

  function readValue(): unknown {
    const token = next();
    if (token === NUMBER) return next() / INPUT_STEPS_PER_UNIT;
    if (token === ARRAY) return Array.from({ length: next() }, readValue);
    if (token !== OBJECT) return words[token];
    const members: Record<string, unknown> = {};
    for (let key = next(); key !== END; key = next()) members[words[key] as string] = readValue();
    return members;
  }
  while (position < tokens.length) yield readValue();
}
