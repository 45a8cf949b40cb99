// What a model states, as plain data, for searches that work on whole assignments.
import type { Calendar } from "./calendar.ts";
import type { Literal, Operand } from "./literal.ts";
import type { SetupTimes } from "./setup-times.ts";
import type { StatedRoutes } from "./rounds.ts";

interface Over<Kind, Parts extends readonly Formula[] = readonly Formula[]> {
  readonly kind: Kind;
  readonly parts: Parts;
}

type One = readonly [Formula];
type Two = readonly [Formula, Formula];

/** A rule that says, from the values of its parts, how far it is from holding: 0 if it holds. */
export interface Measured<Kind> extends Over<Kind> {
  breach(values: readonly number[]): number;
}

/** Its demand is the one stated, whether or not `when` holds. */
export interface TaskFormula extends Readonly<Record<"start" | "duration" | "demand", Formula>> {
  readonly when: Formula | undefined;
}

/** What a resource for one task at a time may ask besides. */
export interface Machine {
  readonly setups?: SetupTimes;
  readonly calendar?: Calendar;
}

/** Its starts and sizes are by axis. */
export interface BoxFormula extends Readonly<Record<"starts" | "sizes", readonly Formula[]>> {
  readonly when: Formula | undefined;
}

/**
 * A term, whose value is whole, or a rule, which counts as 1 or 0. Formulas share their parts and
 * can be very deep, so walk them by `partsFirst`. An undefined term may have any value, since the
 * rules around it are then false.
 */
export type Formula =
  | (Over<"constant", readonly []> & { readonly value: number })
  | (Over<"variable", readonly []> & { readonly operand: Operand })
  | (Over<"sum"> & { readonly weights: readonly number[] })
  | Over<"product" | "quotient" | "remainder", Two>
  | Over<"max" | "min">
  | Over<"abs", One>
  /** The first part is the index, and an entry that is no number is among the other parts. */
  | (Over<"element"> & { readonly entries: readonly (Formula | number)[] })
  /** The number that is in the same place as the part's value is among the keys. */
  | (Over<"lookup", One> & Readonly<Record<"keys" | "numbers", readonly number[]>>)
  | (Over<"compute"> & { compute(values: readonly number[]): number })
  /** `left - right ≤ most`. */
  | (Over<"atMost", Two> & { readonly most: number })
  | Over<"equal", Two>
  /** The values are in order. */
  | (Over<"member", One> & { readonly values: readonly number[] })
  | Over<"not", One>
  | Over<"or" | "and">
  | Measured<"allDifferent">
  /** Always required. Other formulas read its helper variables as if they were the user's. */
  | (Over<"routes", readonly []> & { readonly routes: StatedRoutes })
  | Measured<"table" | "test" | "regular">
  | (Measured<"noOverlap2D"> & { readonly boxes: readonly BoxFormula[] })
  | (Measured<"circuit"> & { readonly optional: boolean })
  | (Measured<"cumulative"> & {
      readonly tasks: readonly TaskFormula[];
      readonly capacity: Formula;
      readonly machine: Machine;
    });

/** A rule that holds wherever the guard is true. Only in a session is that ever in doubt. */
export interface Requirement {
  readonly rule: Formula;
  readonly guard: Literal;
}

const NO_PARTS = [] as const;

export function formulaOf(operand: Operand): Formula {
  return operand.view < 2
    ? { kind: "constant", parts: NO_PARTS, value: operand.offset }
    : { kind: "variable", parts: NO_PARTS, operand };
}

/** All that the roots lead to, each once and after its own parts. */
export function partsFirst(
  roots: readonly Formula[],
  partsOf: (formula: Formula) => readonly Formula[] = ({ parts }) => parts,
): Formula[] {
  return inOrder(roots, partsOf);
}

/** The same for any items. In a circle, some item comes before one of its parts. */
export function inOrder<Item>(
  roots: readonly Item[],
  partsOf: (item: Item) => readonly Item[],
): Item[] {
  const done = new Set<Item>();
  const opened = new Set<Item>();
  for (const stack = roots.toReversed(); stack.length > 0;) {
    const item = stack.at(-1)!;
    const parts = partsOf(item);
    if (parts.length === 0 || done.has(item) || opened.delete(item)) done.add(stack.pop()!);
    else {
      opened.add(item);
      for (let at = parts.length - 1; at >= 0; at--) stack.push(parts[at]);
    }
  }
  return [...done];
}

/** `Σ weight × term + constant`, where no term is a sum or a constant and no weight is 0. */
export interface Linear {
  readonly terms: Map<Formula, number>;
  readonly constant: number;
}

/** So many sums are opened as they are met. Any others wait their turn, since they may be shared or deep. */
const MOST_OPENED = 16;

/** Multiplies out `Σ weight × part`. */
export function linearOf(parts: readonly Formula[], weights = parts.map(() => 1)): Linear {
  const terms = new Map<Formula, number>();
  let [constant, opened] = [0, 0];
  const add = (part: Formula, weight: number): void => {
    if (part.kind === "constant") constant += weight * part.value;
    else if (part.kind === "sum" && opened++ < MOST_OPENED)
      part.parts.forEach((inner, at) => add(inner, weight * part.weights[at]));
    else terms.set(part, (terms.get(part) ?? 0) + weight);
  };
  parts.forEach((part, at) => add(part, weights[at]));
  const sums =
    opened > MOST_OPENED
      ? partsFirst(sumsAmong([...terms.keys()]), (sum) => sumsAmong(sum.parts))
      : [];
  for (const sum of sums.reverse() as Extract<Formula, { kind: "sum" }>[]) {
    const factor = terms.get(sum)!;
    terms.delete(sum);
    sum.parts.forEach((part, at) => add(part, factor * sum.weights[at]));
  }
  for (const [term, weight] of terms) if (weight === 0) terms.delete(term);
  return { terms, constant };
}

function sumsAmong(parts: readonly Formula[]): Formula[] {
  return parts.filter(({ kind }) => kind === "sum");
}

/** The rules whose guards are true under these lower bounds, with each `and` taken apart. */
export function rulesInForce(
  required: readonly Requirement[],
  lower: ArrayLike<number>,
): Formula[] {
  const rules = required
    .filter(({ guard }) => lower[guard.view] >= guard.bound)
    .map(({ rule }) => rule);
  return partsFirst(rules, ({ kind, parts }) => (kind === "and" ? parts : NO_PARTS)).filter(
    ({ kind }) => kind !== "and",
  );
}
