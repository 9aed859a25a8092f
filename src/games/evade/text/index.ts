import { createTranslate } from '../../../i18n/translate';
import type english from './en.json';

export type Key = keyof typeof english;

export const t = createTranslate<Key>('evade');
