// What can be wrong with one translated message, in words that tell a translator what to change.
import { parse, type Select, type Token } from '@messageformat/parser';

const COUNTS = [...Array(200).keys(), 1_000_000];

/** Every token, at any depth. A `#` is given as the number that it stands for. */
function flatten(tokens: Token[], counted?: string) {
  return tokens.flatMap((token) => {
    if (token.type === 'octothorpe') return { type: 'function', key: 'number', arg: counted };
    if (!('cases' in token)) return token;
    const inner = token.type === 'plural' ? token.arg : counted;
    return [token, ...token.cases.flatMap((each) => flatten(each.tokens, inner))];
  });
}

/** How a message uses its arguments. Any count may take plural forms, whether English's does or not. */
function usesOf(tokens: Token[]): string[] {
  return flatten(tokens).flatMap(({ type, arg, key, param, cases }) => {
    if (type === 'content') return [];
    if (type === 'argument') return `{${arg}}`;
    if (type === 'function') return `{${[arg, key, ...(param ? ['…'] : [])].join(', ')}}`;
    const keys = cases.map((each) => each.key);
    const fixed = type === 'plural' ? keys.filter((each) => each.startsWith('=')) : keys;
    return fixed.map((each) => `the case ${each} of {${arg}, ${type}}`);
  });
}

function pluralFaults({ arg, cases }: Select, rules: Intl.PluralRules): string[] {
  const { pluralCategories: forms } = rules.resolvedOptions();
  const caseOf = (key: string) => cases.find((each) => each.key === key);
  const showsCount = (key: string) =>
    flatten(caseOf(key)?.tokens ?? [], arg).some((token) => token.arg === arg);
  const faults = cases
    .filter(({ key }) => !key.startsWith('=') && !forms.includes(key))
    .map(({ key }) => `has the form "${key}", which this language lacks`);
  for (const form of forms) {
    const counts = COUNTS.filter((count) => rules.select(count) === form && !caseOf(`=${count}`));
    const examples = counts.slice(0, 3).join(', ') || 'fractions';
    if (!caseOf(form)) {
      if (counts.length > 0 || form === 'other') faults.push(`lacks "${form}" (for ${examples})`);
    } else if (counts.length > 1 && showsCount('other') && !showsCount(form)) {
      faults.push(`needs # in "${form}", which is used for ${examples}`);
    }
  }
  return faults.map((fault) => `{${arg}, plural} ${fault}`);
}

export function messageFaults(message: unknown, english: string, rules: Intl.PluralRules) {
  if (typeof message !== 'string' || !message.trim()) return ['is empty, or not a string'];
  if (message.includes("'")) return ["has ', which ICU takes for a quote: write ’"];
  let tokens: Token[];
  try {
    tokens = parse(message);
  } catch (error) {
    return [`does not parse: ${error.message}`];
  }
  const [uses, wanted] = [usesOf(tokens), usesOf(parse(english))];
  const known = new Set(flatten(parse(english)).map(({ arg }) => arg));
  const plurals = flatten(tokens).filter(({ type }) => type === 'plural');
  const isText = (arg: string) => wanted.includes(`{${arg}}`) && !isCount(arg);
  const isCount = (arg: string) => wanted.includes(`{${arg}, number}`);
  const faults = [
    ...wanted.filter((use) => !uses.includes(use)).map((use) => `lacks ${use}`),
    ...uses
      .filter((use) => !wanted.includes(use) && !use.startsWith('the case ='))
      .map((use) => `has ${use}, which the English does not`),
    ...plurals
      .filter(({ arg }) => !known.has(arg) || isText(arg))
      .map(({ arg }) => `has {${arg}, plural}, but the English has no such number`),
    ...plurals.flatMap((plural) => pluralFaults(plural, rules)),
  ];
  return [...new Set(faults)];
}
