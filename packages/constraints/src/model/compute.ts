import { computed } from "../encode/compute.ts";
import { described, fault } from "../encode/faults.ts";
import { knownKeys } from "./checks.ts";
import { columnsOf, termIn, unknownsOf } from "./columns.ts";
import { commonUnit, decimal, MOST_PLACES, stepsIn, stepsNear } from "./decimals.ts";
import type { Scope } from "./scope.ts";
import { type Term, termOver } from "./term.ts";

/** What a function's results can be. */
export interface ComputeOptions {
  /** Both or neither. With them the term may stand anywhere, and without them only in the objective. */
  min?: number;
  max?: number;
  /** Results are rounded to so many decimal places. Default: 6 with no range, and else they must have no more than its ends. */
  places?: number;
}

const PLACE = "m.compute";
/** A call with many more arguments overflows the stack. */
const MOST_ARGUMENTS = 50_000;
const MOST_SHOWN = 8;
/** In steps. Larger results would leave an objective no room. */
const LARGEST = 2 ** 51;

/** @internal */
export function computedTerm(
  scope: Scope,
  variables: unknown,
  valueOf: unknown,
  options: ComputeOptions,
): Term {
  if (typeof valueOf !== "function")
    throw fault(PLACE, `expected a function, but got ${described(valueOf)}`);
  const unknowns = unknownsOf(PLACE, scope, variables);
  if (unknowns.length > MOST_ARGUMENTS)
    throw fault(PLACE, `it has ${unknowns.length} variables, and the most is ${MOST_ARGUMENTS}`);
  scope.noteParameters(PLACE, valueOf, unknowns.length);
  const { unit, range, isRounded } = scaleOf(options);
  const [min, max] = range ?? [-LARGEST, LARGEST];
  const compute = (values: unknown[]): number => {
    const result: unknown = valueOf(...values);
    if (typeof result !== "number" || !Number.isFinite(result))
      throw refusal("a finite number", result, values);
    const steps = isRounded ? Math.round(result * unit) + 0 : stepsNear(unit, result);
    if (steps === undefined)
      throw refusal(
        `${unit === 1 ? "a whole number" : `a multiple of ${1 / unit}`}, unless "places" is set`,
        result,
        values,
      );
    if (steps < min || steps > max)
      throw refusal(`a number from ${min / unit} to ${max / unit}`, result, values);
    return steps;
  };
  const term = termOver(scope, unknowns.map(termIn), unit, () =>
    computed(scope.encoding, columnsOf(PLACE, unknowns), compute, range),
  );
  // A table of it cannot wait, since what the function closes over may change.
  scope.steps.settle();
  return term;
}

function scaleOf(options: ComputeOptions): {
  unit: number;
  range: [number, number] | undefined;
  isRounded: boolean;
} {
  knownKeys(PLACE, options, ["min", "max", "places"]);
  const { min, max, places } = options;
  if (places !== undefined && !(Number.isInteger(places) && places >= 0 && places <= MOST_PLACES))
    throw fault(
      PLACE,
      `its "places" must be from 0 to ${MOST_PLACES}, but is ${described(places)}`,
    );
  if (min === undefined && max === undefined)
    return { unit: 10 ** (places ?? MOST_PLACES), range: undefined, isRounded: true };
  const ends = [decimal(`${PLACE}, its "min"`, min), decimal(`${PLACE}, its "max"`, max)];
  if (min! > max!) throw fault(PLACE, `its "min", ${min}, is above its "max", ${max}`);
  const unit = places === undefined ? commonUnit(ends) : 10 ** places;
  const [least, most] = ends.map((end) => stepsIn(unit, end));
  return { unit, range: [Math.floor(least), Math.ceil(most)], isRounded: places !== undefined };
}

function refusal(wanted: string, result: unknown, values: readonly unknown[]): Error {
  const shown = values.slice(0, MOST_SHOWN).map(described).join(", ");
  const given = values.length > MOST_SHOWN ? `${shown}, …` : shown;
  return fault(
    PLACE,
    `the function gave ${described(result)} for ${given || "no values"}, but must give ${wanted}`,
  );
}
