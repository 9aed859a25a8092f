import type { Plugin } from 'vite';
import english from '../src/i18n/catalogues/en.json' with { type: 'json' };

/** Made by `npm run pictures`. */
export const PREVIEW_PICTURE = { file: 'link-preview.jpg', width: 1200, height: 630 };

/**
 * The tags that chat programs read to show a link. Most need the picture's absolute address, which
 * only the one who deploys knows. There is no `og:url`: it would replace a challenge's own link.
 */
export function linkPreview(siteUrl: string | undefined): Plugin {
  const { file, width, height } = PREVIEW_PICTURE;
  const image = siteUrl ? new URL(file, siteUrl.replace(/\/?$/, '/')).href : file;
  return {
    name: 'link-preview',
    transformIndexHtml() {
      const properties = {
        'og:type': 'website',
        'og:title': english.appName,
        'og:description': english['preview.description'],
        'og:image': image,
        'og:image:width': String(width),
        'og:image:height': String(height),
        'og:image:alt': english['preview.picture'],
      };
      return [
        ...Object.entries(properties).map(([property, content]) => ({ property, content })),
        { name: 'twitter:card', content: 'summary_large_image' },
      ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
    },
  };
}
