import type { Branching, Compiled, VariableOrder } from "./compiled.ts";
import type { Literal, Operand } from "./literal.ts";

/** A choice looks at no more than so many variables, so that a node's cost does not grow with the model. */
const WINDOW = 1024;
/** A domain of up to so many values is counted value by value. */
export const MOST_COUNTED = 256;

/** A variable in its place in the order. */
export interface Slot {
  readonly operand: Operand;
  readonly branching: Branching;
  /** Where single values can go: each, with the literal that says it is taken, if there is one. */
  readonly values: readonly { value: number; literal: Literal | undefined }[] | undefined;
}

/** The model's own order of decisions, and then its other variables, fewest values first. */
export class Order {
  readonly slots: Slot[];

  /** So many of the first slots decide all of `projection`, and nothing else. */
  readonly projected: number;

  constructor({ network, branchings, variables }: Compiled, projection: readonly Operand[] = []) {
    const free = (operands: readonly Operand[]): Branching => ({
      operands,
      variable: "fewest-values",
      value: "min",
    });
    const shown = new Set(projection.map(({ view }) => view >> 1));
    const hidden = branchings.findIndex(({ operands }) =>
      operands.some(({ view }) => !shown.has(view >> 1)),
    );
    const kept = projection.length === 0 ? 0 : hidden < 0 ? branchings.length : hidden;
    const leading = [...branchings.slice(0, kept), free(projection)];
    this.projected = leading.reduce((sum, { operands }) => sum + operands.length, 0);
    this.slots = [...leading, ...branchings.slice(kept), free(variables)].flatMap((branching) =>
      branching.operands.map((operand) => ({
        operand,
        branching,
        values:
          network.hasHoles(operand) && network.size(operand) <= MOST_COUNTED
            ? network
                .values(operand)
                .map((value) => ({ value, literal: network.knownEquals(operand, value) }))
            : undefined,
      })),
    );
  }

  /** The first slot from this one on that is not fixed, or the number of slots. */
  firstOpen(lower: Int32Array, from: number): number {
    const { slots } = this;
    while (from < slots.length && spanOf(slots[from].operand, lower) === 0) from++;
    return from;
  }

  /** The slot to decide, given the first that is open. */
  choose(lower: Int32Array, first: number): number {
    const { slots } = this;
    const { branching } = slots[first];
    const { variable } = branching;
    if (variable === "first") return first;
    let best = first;
    let least = Infinity;
    const end = Math.min(slots.length, first + WINDOW);
    for (let index = first; index < end && slots[index].branching === branching; index++) {
      if (spanOf(slots[index].operand, lower) === 0) continue;
      const rank = rankOf(slots[index], variable, lower, least);
      if (rank >= least) continue;
      best = index;
      least = rank;
      if (variable === "fewest-values" && rank <= 2) break;
    }
    return best;
  }
}

export function spanOf({ view }: Operand, lower: Int32Array): number {
  return -lower[view ^ 1] - lower[view];
}

export function rangeOf({ view, offset }: Operand, lower: Int32Array): [min: number, max: number] {
  return [lower[view] + offset, offset - lower[view ^ 1]];
}

export function isLeft(
  { view, offset }: Operand,
  { value, literal }: { value: number; literal: Literal | undefined },
  lower: Int32Array,
): boolean {
  if (literal) return lower[literal.view ^ 1] + literal.bound <= 0;
  return value >= lower[view] + offset && value <= offset - lower[view ^ 1];
}

/** It may stop counting once the rank is sure to reach `enough`. */
function rankOf(
  { operand, values }: Slot,
  variable: VariableOrder,
  lower: Int32Array,
  enough: number,
): number {
  if (variable === "smallest") return lower[operand.view] + operand.offset;
  if (variable === "largest") return lower[operand.view ^ 1] - operand.offset;
  let size = values ? 0 : spanOf(operand, lower) + 1;
  const most = variable === "fewest-values" ? enough : Infinity;
  for (let at = 0; values && at < values.length && size < most; at++)
    if (isLeft(operand, values[at], lower)) size++;
  return variable === "fewest-values" ? size : -size;
}
