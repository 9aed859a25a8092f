import { formatNumber } from '../../../i18n/format';

/** For a number that is drawn in every frame: it is formatted again only when it changes. */
export class Numeral {
  private value = NaN;
  private text = '';

  format(value: number): string {
    if (value !== this.value) {
      this.value = value;
      this.text = formatNumber(value);
    }
    return this.text;
  }
}
