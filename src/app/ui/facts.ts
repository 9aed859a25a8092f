import { t } from '../../i18n';

/** Labels that each stand alone, on one line: "Match · Hard · Slow speed". Never parts of a sentence. */
export function joinFacts(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(t('factSeparator'));
}
