// Shapes that more than one game draws, as SVG path data within ±50 of the origin.
export const BIRD = 'M-50 0Q-25-26 0 6 25-26 50 0';
export const CIRCLE = 'M50 0A50 50 0 1 0 50 .1';
export const CLOUD =
  'M-34 14a14 14 0 0 1 2-28 20 20 0 0 1 36-8 16 16 0 0 1 26 12 12 12 0 0 1 4 24z';
export const FISH = 'M-50 0C-24-30 10-22 26-4L50-22V22L26 4C10 22-24 30-50 0z';
export const SNOWFLAKE = 'M0-50V50M-43-25 43 25M-43 25 43-25M-12-42 0-30 12-42M-12 42 0 30 12 42';
export const STAR = 'M0-50 12-16 48-15 19 6 29 40 0 20-29 40-19 6-48-15-12-16z';
export const TENT =
  'M0-50 14-45 2-40Q14-14 50-2L42 2 46 50H10L0 14-10 50H-46L-42 2-50-2Q-14-14-2-40z';
