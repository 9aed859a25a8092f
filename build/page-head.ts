import type { Plugin, Rolldown } from 'vite';
import type { Listing } from '../src/contract/listing.ts';
import english from '../src/i18n/catalogues/en.json' with { type: 'json' };
import { DEFAULT_LANGUAGE, matchLanguage, PICKED_LANGUAGE_KEY } from '../src/i18n/choose.ts';
import { catalogueFiles } from './catalogues.ts';
import { sha256 } from './hash.ts';

/** In syntax that any browser can run, since one that is too old cannot even parse the app. */
const SUPPORT_SCRIPT = `
  if (!([].toSorted && window.CompressionStream &&
      CSS.supports('selector(:has(a)) and (color: color-mix(in srgb, red, red))'))) {
    document.documentElement.setAttribute('data-unsupported', '');
    addEventListener('DOMContentLoaded', function () {
      document.body.appendChild(document.createElement('main')).textContent = ${JSON.stringify(english.unsupported)};
    });
  }`;

/**
 * Starts the downloads that the first screen needs, a round trip before the app could ask: the
 * player's language and, for a link to a mode, its game. While they come, it wakes the two services
 * that are slow on first use: number formats and IndexedDB.
 */
export function preloadScript(bundle: Rolldown.OutputBundle, listings: readonly Listing[]): string {
  const fileOf = (name: string): string | undefined =>
    Object.values(bundle).find((file) => file.type === 'chunk' && file.name === name)?.fileName;
  const games = listings.map(({ id, modes }) => [id, modes.map((mode) => mode.id), fileOf(id)]);
  return `{
    const catalogues = ${JSON.stringify(catalogueFiles(bundle))};
    const wanted = [...navigator.languages, '${DEFAULT_LANGUAGE}'];
    try { wanted.unshift(localStorage.getItem('${PICKED_LANGUAGE_KEY}') || wanted[0]); } catch {}
    const language = (${matchLanguage.toString()})(wanted, Object.keys(catalogues));
    const [, gameId, modeId] = location.hash.split(/[/?]/);
    const game = ${JSON.stringify(games)}.find(([id, modeIds]) => id === gameId && modeIds.includes(modeId));
    const files = [catalogues[language], '${fileOf('plurals')}'];
    if (game) files.push('${fileOf('player')}', game[2]);
    for (const href of files)
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    try { setTimeout(() => (1000).toLocaleString()); indexedDB.databases().catch(() => {}); } catch {}
  }`;
}

/** Takes the style sheet out of the bundle. In the page, it arrives while the scripts are being asked for. */
function takeStyles(bundle: Rolldown.OutputBundle): string {
  const name = Object.keys(bundle).find((each) => each.endsWith('.css')) as string;
  const { source } = bundle[name] as Rolldown.OutputAsset;
  delete bundle[name];
  return String(source);
}

/** The development server injects styles and a socket, so only a build can carry the policy. */
export function pageHead(listings: readonly Listing[]): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const scripts = [SUPPORT_SCRIPT, preloadScript(bundle, listings)].map((script) =>
          script.replace(/\s+/g, ' '),
        );
        const styles = takeStyles(bundle);
        const [entry = ''] = /<script type="module".*?<\/script>/.exec(html) ?? [];
        const policy = [
          "default-src 'none'",
          `script-src 'self' ${scripts.map((script) => `'${sha256(script)}'`).join(' ')}`,
          `style-src '${sha256(styles)}'`,
          'font-src data:',
          ...['img', 'manifest'].map((kind) => `${kind}-src 'self'`),
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        // The scripts come first and the styles last, so that every download starts with the first packet.
        const head = [
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
          entry,
          ...scripts.map((script) => `<script>${script}</script>`),
        ];
        // Functions, since a replacement string gives `$` a meaning of its own.
        return html
          .replace(entry, '')
          .replace('<title>', () => `${head.join('')}<title>`)
          .replace(/<link rel="stylesheet"[^>]*>/, '')
          .replace('</head>', () => `<style>${styles}</style></head>`);
      },
    },
  };
}
