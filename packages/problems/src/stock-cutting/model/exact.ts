/** Whole numbers up to here add and subtract exactly, with room to spare. */
const EXACT = 1e15;
/** A value this close to a fraction is that fraction: 0.1 + 0.2 is 3/10. */
const NOISE = 4 * Number.EPSILON;

export function gcd(a: number, b: number): number {
  while (b > 0) [a, b] = [b, a % b];
  return a;
}

/** The least denominator that gives `value`, by continued fractions. */
function denominator(value: number): number {
  let [before, current] = [0, 1];
  let rest = value;
  while (Math.abs(Math.round(value * current) / current - value) > value * NOISE) {
    rest = 1 / (rest - Math.floor(rest));
    [before, current] = [current, Math.floor(rest) * current + before];
    if (current > EXACT) return Infinity;
  }
  return current;
}

/**
 * A factor that makes every value whole: 10 for 1.1 and 3.3, 96 for 1/3 and 29/32. Where none is
 * small enough, it keeps 15 digits of the largest value.
 */
export function commonScale(values: readonly number[]): number {
  const most = EXACT / values.reduce((a, b) => Math.max(a, b), 1);
  let scale = 1;
  for (const value of new Set(values)) {
    const next = denominator(value);
    if (next <= most) scale *= next / gcd(scale, next);
    if (next > most || scale > most) return 10 ** Math.floor(Math.log10(most));
  }
  return scale;
}

/** Drops the noise that sums of decimals gather, so that 8.200000000000001 is 8.2. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}
