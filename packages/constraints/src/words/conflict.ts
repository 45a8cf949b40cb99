// A move that failed is made again in a solver of its own, which is left standing at the conflict.
import { Solver } from "../core/solver.ts";
import { CAUSE, DECISION, DETAIL, NEW } from "../core/store.ts";
import type { Prepared } from "../prepared.ts";
import type { Decision } from "../tree.ts";

/** Far more than a move of the tree may take. */
const MOST_WORK = 100_000_000;

export interface Conflict {
  /** The bounds at that moment. */
  lower: Int32Array;
  /** The view of the model's variable that is nearest to the conflict, and so has no value left. */
  emptied: number | undefined;
}

/** From each of the solver's variables that stands for one of the model's, or for a value of it. */
function ownersOf({ compiled, tree: { order } }: Prepared): Map<number, number> {
  const owners = new Map<number, number>();
  for (const { operand, values = [] } of order.slots.slice(-compiled.variables.length)) {
    for (const { literal } of values) if (literal) owners.set(literal.view >> 1, operand.view);
    owners.set(operand.view >> 1, operand.view);
  }
  // Variable 0 is the constant, whose bound is raised to state a failure.
  owners.delete(0);
  return owners;
}

/** Follows the conflict's reasons back, a step at a time, to the first variable of the model's. */
function blame(solver: Solver, owners: Map<number, number>): number | undefined {
  const { store } = solver;
  const own = owners.get(store.conflict.view >> 1);
  if (own !== undefined) return own;
  const events = new Set<number>();
  let at = store.reasons.size;
  solver.explainConflict();
  for (; at < store.reasons.size; at += 2) {
    const [view, bound] = store.reasons.items.subarray(at, at + 2);
    if (owners.has(view >> 1)) return owners.get(view >> 1);
    const event = store.eventOf(view, bound);
    if (events.has(event)) continue;
    events.add(event);
    const { trail } = store;
    solver.explain(trail[event + CAUSE], trail[event + DETAIL], trail[event + NEW], event);
  }
  return undefined;
}

export function conflictAfter(data: Prepared, lower: Int32Array, move?: Decision): Conflict {
  // Only one that learns can give its reasons.
  const solver = new Solver(data.compiled.network, lower, true);
  const { store } = solver;
  const literals = move ? data.tree.literalsOf(move) : [];
  const hasConflict =
    !solver.isInfeasible &&
    (!literals.every(({ view, bound }) => store.raise(view, bound, DECISION, 0)) ||
      solver.propagate(MOST_WORK) === "conflict");
  return { lower: store.lower, emptied: hasConflict ? blame(solver, ownersOf(data)) : undefined };
}
