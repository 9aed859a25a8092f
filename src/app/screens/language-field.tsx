import type { VNode } from 'preact';
import { t } from '../../i18n';
import { DEFAULT_LANGUAGE } from '../../i18n/choose';
import { LANGUAGES } from '../../i18n/language';
import { AUTOMATIC, pickedLanguage, pickLanguage } from '../platform/language';
import { toast } from '../ui/toast';

/** In one order whichever language is on show, so that a player who cannot read it finds their own. */
const BY_NAME = Object.entries(LANGUAGES).toSorted(([, a], [, b]) =>
  a.name.localeCompare(b.name, DEFAULT_LANGUAGE),
);

export function LanguageField(): VNode {
  const pick = (tag: string): void =>
    void pickLanguage(tag).catch(() => toast(t('language.failed')));
  return (
    <>
      <select
        aria-label={t('language.title')}
        value={pickedLanguage.use()}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        <option value={AUTOMATIC}>{t('language.automatic')}</option>
        {BY_NAME.map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
      </select>
      <small>{t('language.note')}</small>
    </>
  );
}
