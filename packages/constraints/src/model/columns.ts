import type { Operand } from "../core/literal.ts";
import { described, fault } from "../encode/faults.ts";
import type { Column } from "../encode/relations.ts";
import { operandOf } from "../encode/sums.ts";
import type { Relation } from "../propagators/relation.ts";
import { listOf } from "./checks.ts";
import { Choice } from "./choice.ts";
import { decimal, stepsIn } from "./decimals.ts";
import type { Scope } from "./scope.ts";
import { Rule, type Term, termOf } from "./term.ts";

/** What stands for a value that the search decides. */
export type Unknown = Term | Choice<unknown>;

export function unknownsOf(place: string, scope: Scope, items: unknown): Unknown[] {
  return listOf(place, items, (at, item) =>
    item instanceof Choice ? scope.own(at, item) : termOf(at, scope, item),
  );
}

export function termIn(unknown: Unknown): Term {
  return unknown instanceof Choice ? unknown.code : unknown;
}

/** Within a step. */
export function operandsOf(place: string, unknowns: readonly Unknown[]): Operand[] {
  return unknowns.map((unknown) => operandOf(place, termIn(unknown).node));
}

/** Within a step. */
export function columnsOf(place: string, unknowns: readonly Unknown[]): Column[] {
  return operandsOf(place, unknowns).map((operand, at) => ({
    operand,
    formula: termIn(unknowns[at]).node.formula,
    decode: decoderOf(unknowns[at]),
  }));
}

/** From the solver's numbers to the model's values. */
export function decoderOf(unknown: Unknown): (code: number) => unknown {
  if (unknown instanceof Rule) return Boolean;
  if (unknown instanceof Choice) {
    const { values } = unknown.scope;
    return (code) => values[code];
  }
  const { unit } = unknown;
  return (code) => code / unit;
}

/** The way back. It gives no whole number for a value that the solver has none for. */
export function codeOf(place: string, unknown: Unknown, value: unknown): number {
  if (unknown instanceof Choice) return unknown.scope.codes.get(value) ?? NaN;
  if (!(unknown instanceof Rule)) return stepsIn(unknown.unit, decimal(place, value));
  return typeof value === "boolean"
    ? Number(value)
    : stepsIn(1, decimal(place, value, "true or false"));
}

export function relationOf(scope: Scope, unknowns: readonly Unknown[], given: unknown): Relation {
  const rows = listOf("m.table, the rows", given, (_, row) => row);
  const width = unknowns.length;
  const isPlain = unknowns.map((unknown) => !(unknown instanceof Choice) && unknown.unit === 1);
  const codes = new Float64Array(rows.length * width);
  let count = 0;
  listOf("m.table, the rows", rows, (place, row) => {
    const cells: unknown[] = Array.isArray(row) ? row : listOf(place, row, (_, cell) => cell);
    if (cells.length !== width)
      throw fault(place, `it has ${cells.length} values for ${width} variables`);
    let isPossible = true;
    for (let at = 0; at < width; at++) {
      const cell = cells[at];
      const isCode = isPlain[at] && typeof cell === "number" && (cell | 0) === cell;
      const code = isCode ? cell | 0 : codeOf(place, unknowns[at], cell);
      isPossible &&= isCode || Number.isInteger(code);
      codes[count * width + at] = code;
    }
    if (isPossible) count++;
  });
  return scope.encoding.relations.of(codes.subarray(0, count * width), count);
}

export function checkWhole(place: string, term: Term): Term {
  if (term.unit === 1) return term;
  throw fault(place, `it must be whole, but is ${described(term)} with decimals`);
}
