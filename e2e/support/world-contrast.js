// Runs in the page: paints every world of every game, and measures the colours of play against it.
import '../../src/app/styles/theme.css';
import { readPalette } from '../../src/engine/render/palette';
import { paintScenery } from '../../src/engine/render/scenery/paint';
import { paletteOf } from '../../src/engine/render/scenery/world-palette';
import { loadGames } from '../../src/games';

/** Scenery is averaged over squares as large as a ball: a speck of a star hides nothing. */
const SQUARE = 13;
const SCREENS = [
  { width: 390, height: 845 },
  { width: 845, height: 390 },
];

function luminance(channels) {
  const [red, green, blue] = channels.map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const channelsOf = (hex) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

function squaresOf(world, theme, { width, height }) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  paintScenery(context, { width, height }, world.scenery, theme);
  const { data } = context.getImageData(0, 0, width, height);
  // The app's canvas is opaque, so black would show wherever the scenery is not.
  if (data.some((byte, index) => index % 4 === 3 && byte < 255))
    throw new Error(`${world.id} does not cover the screen in the ${theme} theme`);
  const columns = width / SQUARE;
  const sums = Array.from({ length: (columns * height) / SQUARE }, () => [0, 0, 0]);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const sum =
      sums[Math.floor(pixel / width / SQUARE) * columns + Math.floor((pixel % width) / SQUARE)];
    for (let channel = 0; channel < 3; channel++)
      sum[channel] += data[pixel * 4 + channel] / SQUARE ** 2;
  }
  return sums.map((sum, index) => ({
    luminance: luminance(sum),
    place: `${(index % columns) * SQUARE}, ${Math.floor(index / columns) * SQUARE} of ${width} × ${height}`,
  }));
}

/** The weakest contrast in each world and theme, with its colour and place. */
window.measureWorlds = async () =>
  (await loadGames()).flatMap(({ listing, presentation: { worlds } }) =>
    (worlds?.all ?? []).flatMap((world) =>
      ['dark', 'light'].map((theme) => {
        document.documentElement.dataset.theme = theme;
        const palette = { ...readPalette(document.documentElement), ...paletteOf(world, theme) };
        const squares = SCREENS.flatMap((screen) => squaresOf(world, theme, screen));
        let weakest = { ratio: Infinity };
        for (const color of worlds.contrastColors) {
          const own = luminance(channelsOf(palette[color]));
          for (const square of squares) {
            const ratio = contrast(own, square.luminance);
            if (ratio < weakest.ratio) weakest = { ratio, color, place: square.place };
          }
        }
        return { world: `${listing.id} ${world.id} ${theme}`, ...weakest };
      }),
    ),
  );
