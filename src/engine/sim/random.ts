import { at } from './list';

/** A generator's whole state is one number, so it is saved with the game that holds it. */
export interface RandomSource {
  random: number;
}

const UINT32_RANGE = 0x1_0000_0000;
/** 2^32 over the golden ratio: stepping by it visits every 32-bit number once. */
const STRIDE = 0x9e3779b9;

/** MurmurHash3's finaliser constants: neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A separate stream of a seed, for what must not depend on how the player has played so far. */
export function randomStream(seed: number, stream = 0): RandomSource {
  return { random: scramble(scramble(seed) + Math.imul(stream, STRIDE)) | 0 };
}

/** From 0 up to, but not including, 1. */
export function random(source: RandomSource): number {
  source.random = (source.random + STRIDE) | 0;
  return scramble(source.random) / UINT32_RANGE;
}

export function randomBetween(source: RandomSource, least: number, most: number): number {
  return least + random(source) * (most - least);
}

/** Both ends included. */
export function randomInteger(source: RandomSource, least: number, most: number): number {
  return Math.floor(randomBetween(source, least, most + 1));
}

export function chance(source: RandomSource, probability: number): boolean {
  return random(source) < probability;
}

export function pick<Item>(source: RandomSource, items: ArrayLike<Item>): Item {
  return at(items, randomInteger(source, 0, items.length - 1));
}

/** Bell-shaped, with mean 0 and standard deviation 1, and never beyond 3. */
export function randomError(source: RandomSource): number {
  return (random(source) + random(source) + random(source)) * 2 - 3;
}
