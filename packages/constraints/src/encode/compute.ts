import { type Derivable, meaningOf } from "../core/evaluate.ts";
import { type Formula, partsFirst } from "../core/formula.ts";
import { type Operand, TRUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { placeAmong } from "../core/sorted.ts";
import { Computed } from "../propagators/computed.ts";
import { postTable } from "../propagators/table.ts";
import { type Encoding, Expression, formulasOf, Unranged } from "./expression.ts";
import { exact } from "./faults.ts";
import type { Column } from "./relations.ts";
import { Combinations } from "./tabulation.ts";

const PLACE = "m.compute";

type Compute = (values: readonly number[]) => number;

/** `compute` takes the model's values, and gives a whole number within the range, if there is one. */
export function computed(
  encoding: Encoding,
  columns: readonly Column[],
  compute: (values: unknown[]) => number,
  range: readonly [min: number, max: number] | undefined,
): Expression {
  const { network, relations } = encoding;
  const operands = columns.map(({ operand }) => operand);
  const formulaFor = (meaning: Compute): Formula => ({
    kind: "compute",
    parts: formulasOf(columns),
    compute: meaning,
  });
  const ofCodes = decoding(network, columns, compute, range?.[0] ?? 0);
  if (!range) return new Unranged(encoding, formulaFor(ofCodes));
  const [min, max] = range;
  const combinations = Combinations.of(network, operands);
  if (!combinations) {
    const post = (result: Operand): void =>
      network.add(new Computed(operands, [result], (codes) => [ofCodes(codes)]));
    return new Expression(encoding, formulaFor(ofCodes), { place: PLACE, min, max, post });
  }
  const results = combinations.rows().map(ofCodes);
  const post = (result: Operand): void => {
    const cells = combinations.rows().flatMap((row, at) => [...row, results[at]]);
    const relation = relations.of(Float64Array.from(cells), results.length);
    postTable(network, [...operands, result], relation, relations, TRUE);
  };
  const formula = formulaFor((codes) => results[combinations.rowOf(codes)] ?? min);
  return new Expression(encoding, formula, { place: PLACE, min, max, post });
}

/** A search can pass through a value that an operand never has. The user's function must not see it. */
function decoding(
  network: Network,
  columns: readonly Column[],
  compute: (values: unknown[]) => number,
  otherwise: number,
): Compute {
  const domains = columns.map(({ operand, decode }) => {
    const [min, max] = [network.min(operand), network.max(operand)];
    return {
      min,
      max,
      decode,
      listed: network.size(operand) <= max - min ? network.values(operand) : undefined,
    };
  });
  // From one call to the next, most values stay as they were.
  const values: unknown[] = [];
  const decoded = new Float64Array(columns.length).fill(NaN);
  return (codes) => {
    network.tickCall();
    for (let at = 0; at < domains.length; at++) {
      const code = codes[at];
      if (code === decoded[at]) continue;
      const { min, max, listed, decode } = domains[at];
      if (code < min || code > max || (listed && placeAmong(listed, code) < 0)) return otherwise;
      values[at] = decode(code);
      decoded[at] = code;
    }
    return compute(values);
  };
}

/** The variables of a formula, and the function that gives its value from theirs. */
export function interpreted(
  place: string,
  root: Formula,
): { operands: Operand[]; compute: Compute } {
  const formulas = partsFirst([root]);
  const variables = formulas.filter((formula) => formula.kind === "variable");
  const others = formulas.filter((formula) => formula.kind !== "variable") as Derivable[];
  const places = new Map([...variables, ...others].map((formula, at) => [formula, at]));
  const steps = others.map((formula) => ({
    meaning: meaningOf(formula),
    parts: formula.parts.map((part) => places.get(part as Derivable)!),
  }));
  return {
    operands: variables.map(({ operand }) => operand),
    compute(given) {
      const values = [...given];
      for (const { meaning, parts } of steps)
        values.push(exact(place, meaning(parts.map((at) => values[at]))));
      return values.at(-1)!;
    },
  };
}
