// What compiled messages call. The library's own `number` knows the language but not the region.
import { formatNumber } from './format';

export { plural, reqArgs, select } from '@messageformat/runtime';

export function number(_language: string, value: number, offset: number): string {
  return formatNumber(value - offset);
}
