// `Math.sin`, `Math.atan2` and `**` round differently in each JavaScript engine, and a run magnifies
// the last bit. These use only arithmetic and `Math.sqrt`, which every engine rounds alike.

const QUARTER_TURN = Math.PI / 2;

/** The Taylor series' coefficients, highest power first. Each is cut where its terms pass 1e-16. */
function series(length: number, coefficientOf: (term: number) => number): Float64Array {
  return Float64Array.from({ length }, (_, term) => coefficientOf(term)).reverse();
}

function factorial(count: number): number {
  return count > 1 ? count * factorial(count - 1) : 1;
}

const alternate = (term: number): number => (term % 2 ? -1 : 1);
const SINE = series(8, (term) => alternate(term) / factorial(2 * term + 1));
const COSINE = series(9, (term) => alternate(term) / factorial(2 * term));
const EXPONENTIAL = series(14, (term) => 1 / factorial(term));
/** Both arctangent and logarithm add up odd powers over their exponents. */
const ODD_RECIPROCALS = series(11, (term) => 1 / (2 * term + 1));

/** Horner's rule. */
function polynomial(coefficients: Float64Array, x: number): number {
  let sum = 0;
  // By index: every moving body comes through here on every tick.
  for (let term = 0; term < coefficients.length; term++) sum = sum * x + (coefficients[term] ?? 0);
  return sum;
}

/** The sine of an angle plus some quarter turns, from a series about the nearest quarter turn. */
function shiftedSine(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / QUARTER_TURN);
  const rest = angle - quarters * QUARTER_TURN;
  const quadrant = (quarters + extraQuarters) & 3;
  const size =
    quadrant & 1 ? polynomial(COSINE, rest * rest) : rest * polynomial(SINE, rest * rest);
  return quadrant & 2 ? -size : size;
}

export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

function tangentOfHalf(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

export function atan(slope: number): number {
  if (Math.abs(slope) > 1) return Math.sign(slope) * QUARTER_TURN - atan(1 / slope);
  // The series is quick only for small slopes, so take a quarter of the angle.
  const small = tangentOfHalf(tangentOfHalf(slope));
  return 4 * small * polynomial(ODD_RECIPROCALS, -small * small);
}

/** Unlike `Math.atan2` it takes -0 for 0, as a saved state does: JSON has no -0. */
export function atan2(y: number, x: number): number {
  if (x === 0) return y === 0 ? 0 : Math.sign(y) * QUARTER_TURN;
  if (x > 0) return atan(y / x);
  return atan(y / x) + (y < 0 ? -Math.PI : Math.PI);
}

export function asin(sine: number): number {
  return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
}

function wholePower(base: number, exponent: number): number {
  if (exponent < 0) return 1 / wholePower(base, -exponent);
  if (exponent === 0) return 1;
  return wholePower(base * base, Math.floor(exponent / 2)) * (exponent % 2 ? base : 1);
}

function exp(exponent: number): number {
  const doublings = Math.round(exponent / Math.LN2);
  return polynomial(EXPONENTIAL, exponent - doublings * Math.LN2) * wholePower(2, doublings);
}

function log(value: number): number {
  // The series is quick only near 1, and each square root halves the logarithm.
  if (value > Math.SQRT2 || value < Math.SQRT1_2) return 2 * log(Math.sqrt(value));
  const ratio = (value - 1) / (value + 1);
  return 2 * ratio * polynomial(ODD_RECIPROCALS, ratio * ratio);
}

/** With a fractional exponent, the base must be finite and not negative. */
export function power(base: number, exponent: number): number {
  if (Number.isInteger(exponent)) return wholePower(base, exponent);
  return base === 0 ? 0 : exp(exponent * log(base));
}

/** In place of `value ** 2`, which the linter keeps out of the rules. */
export function square(value: number): number {
  return value * value;
}
