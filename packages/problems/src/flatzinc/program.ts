/** Whole numbers, as ranges that are in order and do not touch. */
export interface IntSet {
  readonly ranges: readonly (readonly [min: number, max: number])[];
}

export interface Variable {
  readonly index: number;
  readonly name: string;
  readonly isBoolean: boolean;
  readonly domain: IntSet;
  /** The compiler made it, and it is not the modeller's own. */
  readonly isIntroduced: boolean;
  readonly line: number;
}

export type Scalar = Variable | number | boolean;
export type Argument = Scalar | IntSet | readonly Scalar[];

export interface Constraint {
  readonly name: string;
  readonly args: readonly Argument[];
  readonly line: number;
}

export interface Output {
  readonly name: string;
  readonly value: Scalar | readonly Scalar[];
  /** For an array: the index set of each dimension, as it is printed. */
  readonly dimensions?: readonly string[];
}

export interface Annotation {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A FlatZinc model, with every name replaced by what it stands for. */
export interface Program {
  readonly variables: Variable[];
  readonly constraints: Constraint[];
  readonly outputs: Output[];
  readonly goal: "satisfy" | "minimize" | "maximize";
  readonly objective: Scalar;
  readonly annotations: readonly Annotation[];
  /** The line of the solve item. */
  readonly line: number;
}

/** The bounds of a `var int` that has none. */
export const UNBOUNDED: IntSet = { ranges: [[-2_147_483_646, 2_147_483_646]] };

export function isVariable(value: unknown): value is Variable {
  return typeof value === "object" && value !== null && "domain" in value;
}

export function isSet(value: unknown): value is IntSet {
  return typeof value === "object" && value !== null && "ranges" in value;
}

export function setOf(values: readonly number[]): IntSet {
  const ranges: [number, number][] = [];
  for (const value of values.toSorted((one, other) => one - other)) {
    const last = ranges.at(-1);
    if (last && value <= last[1] + 1) last[1] = value;
    else ranges.push([value, value]);
  }
  return { ranges };
}

export function contains({ ranges }: IntSet, value: number): boolean {
  return ranges.some(([min, max]) => min <= value && value <= max);
}

/** Only for a set that was written out value by value. */
export function membersOf({ ranges }: IntSet): number[] {
  return ranges.flatMap(([min, max]) =>
    Array.from({ length: max - min + 1 }, (_, step) => min + step),
  );
}
