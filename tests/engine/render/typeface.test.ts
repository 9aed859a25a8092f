import { expect, it } from 'vitest';
import { typefaceFor } from '../../../src/engine/render/typeface';

it.each(['Größe', 'Cœur à l’envers', '¿Año?', '← 12 × 3'])('sets %s in Oxanium', (text) => {
  expect(typefaceFor(text)).toBe('display');
});

it.each(['Łukasz', 'Değiş', 'Việt', 'Игра', 'ゲーム'])("sets %s in the system's font", (text) => {
  expect(typefaceFor(text)).toBe('system');
});
