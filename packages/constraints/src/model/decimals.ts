import { described, exact, fault } from "../encode/faults.ts";

/** `steps / unit`, where the unit is a power of ten. */
export interface Decimal {
  readonly steps: number;
  readonly unit: number;
}

export const MOST_PLACES = 6;
const FINEST_UNIT = 10 ** MOST_PLACES;

/** How far the rounding of a few operations on doubles may have taken a number from the one meant. */
function noiseAround(meant: number): number {
  return meant === 0 ? 1e-15 : Math.min(2e-7, Math.max(1e-12, Math.abs(meant) * 2 ** -50));
}

/** The whole number of steps that was meant, if one was. */
export function stepsNear(unit: number, value: number): number | undefined {
  const steps = Math.round(value * unit) + 0;
  return Math.abs(steps / unit - value) <= noiseAround(steps / unit) ? steps : undefined;
}

/** The number of up to six places that was meant: 1999 for `19.99 * 100`, which is a little less. */
export function decimal(place: string, value: unknown, what = "a number"): Decimal {
  if (typeof value !== "number")
    throw fault(place, `expected ${what}, but got ${described(value)}`);
  if (!Number.isFinite(value)) throw fault(place, `${value} is not a finite number`);
  for (let unit = 1; unit <= FINEST_UNIT; unit *= 10) {
    const steps = stepsNear(unit, value);
    if (steps !== undefined) return { steps: exact(place, steps), unit };
  }
  throw fault(place, `${value} has more than six decimal places; round it`);
}

export function wholeNumber(place: string, value: unknown): number {
  if (value === Infinity || value === -Infinity)
    throw fault(place, `${value} is not a whole number`);
  const { steps, unit } = decimal(place, value, "a whole number");
  if (unit === 1) return steps;
  throw fault(
    place,
    `${steps / unit} is not a whole number; count in a smaller unit, such as cents or minutes`,
  );
}

/** The unit in which all of these are whole. */
export function commonUnit(items: readonly { unit: number }[]): number {
  return items.reduce((finest, { unit }) => Math.max(finest, unit), 1);
}

/** It is no whole number if the unit is too coarse for it. */
export function stepsIn(unit: number, number: Decimal): number {
  return unit < number.unit
    ? number.steps / (number.unit / unit)
    : number.steps * (unit / number.unit);
}
