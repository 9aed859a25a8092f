import { expect, it } from 'vitest';
import { linkPreview } from '../../build/link-preview';

it.each([
  ['https://example.com/arcade', 'https://example.com/arcade/link-preview.jpg'],
  ['https://example.com/arcade/', 'https://example.com/arcade/link-preview.jpg'],
  [undefined, 'link-preview.jpg'],
])('gives the picture of a site at %s as %s', (siteUrl, content) => {
  const tags = linkPreview(siteUrl).transformIndexHtml();
  expect(tags.map(({ attrs }) => attrs)).toContainEqual({ property: 'og:image', content });
});
