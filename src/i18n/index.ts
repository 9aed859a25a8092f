import type english from './catalogues/en.json';
import { createTranslate } from './translate';

/** The app's own words. Each game has its own `t`, in its `text` folder. */
export const t = createTranslate<keyof typeof english>('app');
