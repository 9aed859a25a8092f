import { expect, it } from 'vitest';
import { mapColors, vividPalette } from '../../../src/engine/render/palette';

const DEEP = mapColors(() => '#754800');

it('brightens the deep colours of a light theme, but dims none that a world has made bright', () => {
  const light = { ...DEEP, ground: '#f6f2e8', sky: '#ffffff' };
  expect(vividPalette(light)).toMatchObject({ gold: '#ffc814', sky: '#ffffff', ground: '#f6f2e8' });
});

it('leaves a dark theme alone', () => {
  const dark = { ...DEEP, ground: '#0a0c16', ink: '#f2f4ff' };
  expect(vividPalette(dark)).toEqual(dark);
});
