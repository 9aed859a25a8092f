// The one scene that every engine is given: `?rocks=300&bullets=75` on a field that wraps.
const query = new URLSearchParams(location.search);

export const FIELD = { width: innerWidth, height: innerHeight };

let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;

function drifter(speed) {
  const heading = random() * Math.PI * 2;
  return {
    x: random() * FIELD.width,
    y: random() * FIELD.height,
    velocityX: Math.cos(heading) * speed,
    velocityY: Math.sin(heading) * speed,
  };
}

const many = (name, make) => Array.from({ length: Number(query.get(name)) }, make);

/** More rocks are smaller, so that the crowd is equally dense at every count. */
export const ROCK_RADIUS = Math.min(30, 210 / Math.sqrt(Number(query.get('rocks'))));

export const ROCKS = many('rocks', () => ({
  ...drifter(40),
  spin: random() - 0.5,
  corners: Array.from({ length: 9 }, (_, index) => {
    const angle = (index / 9) * Math.PI * 2;
    const reach = ROCK_RADIUS * (0.6 + 0.4 * random());
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  }),
}));

export const BULLETS = many('bullets', () => drifter(400));

/** Hits are counted and change nothing, so the scene stays the same. */
export const tally = (window.tally = { hits: 0 });
