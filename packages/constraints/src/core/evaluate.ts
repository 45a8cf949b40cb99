import type { Formula } from "./formula.ts";

/** One whose value follows from those of its parts. */
export type Derivable = Exclude<Formula, { kind: "variable" | "routes" }>;

/** Makes the function that gives a formula's value from the values of its parts, in order. */
export function meaningOf(formula: Derivable): (values: readonly number[]) => number {
  switch (formula.kind) {
    case "constant":
      return () => formula.value;
    case "sum":
      return (values) => values.reduce((sum, value, at) => sum + value * formula.weights[at], 0);
    case "product":
      return (values) => values[0] * values[1];
    case "quotient":
      return (values) => (values[1] === 0 ? 0 : Math.trunc(values[0] / values[1]));
    case "remainder":
      return (values) => (values[1] === 0 ? 0 : values[0] % values[1]);
    case "max":
      return (values) => values.reduce((most, value) => Math.max(most, value));
    case "min":
      return (values) => values.reduce((least, value) => Math.min(least, value));
    case "abs":
      return (values) => Math.abs(values[0]);
    case "element": {
      const { entries, parts } = formula;
      const places = new Map(parts.map((part, at) => [part, at]));
      return (values) => {
        const entry = entries[values[0]] ?? 0;
        return typeof entry === "number" ? entry : values[places.get(entry)!];
      };
    }
    case "lookup": {
      const numbers = new Map(formula.keys.map((key, at) => [key, formula.numbers[at]]));
      return (values) => numbers.get(values[0]) ?? 0;
    }
    case "compute":
      return (values) => formula.compute(values);
    case "atMost":
      return (values) => Number(values[0] - values[1] <= formula.most);
    case "equal":
      return (values) => Number(values[0] === values[1]);
    case "member":
      return (values) => Number(formula.values.includes(values[0]));
    case "not":
      return (values) => 1 - values[0];
    case "or":
      return (values) => Number(values.includes(1));
    case "and":
      return (values) => Number(!values.includes(0));
    default:
      return (values) => Number(formula.breach(values) === 0);
  }
}
