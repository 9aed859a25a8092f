/** Fire this on `window` when the theme, language or resolution limit changes: every stage repaints. */
export const RESTYLE_EVENT = 'restyle';
