// Clauses that follow from a network, and that its propagation would miss. Only learners get them,
// since the tree must keep its strength. They make no variables.
import type { Limits } from "backtrail";
import type { Compiled } from "../core/compiled.ts";
import { appendTo } from "../core/lists.ts";
import { atLeast, atMost, type Literal, not, type Operand } from "../core/literal.ts";
import { Network } from "../core/network.ts";
import type { Propagator } from "../core/propagator.ts";
import type { Presolved } from "../core/solver.ts";
import { techniques } from "../core/techniques.ts";
import { workloadBounds } from "../linear/workload.ts";
import { compareDifferences } from "./differences.ts";

/** For the solutions within these bounds. */
export function presolve(compiled: Compiled, lower: ArrayLike<number>, limits?: Limits): Presolved {
  const { network } = compiled;
  const implied = new Network(Array.from(lower));
  implied.limits = limits;
  if (techniques.permutations)
    for (const operands of network.distinct) useEveryValue(network, operands, implied);
  const idle = techniques.differences
    ? compareDifferences(network, implied)
    : new Set<Propagator>();
  for (const propagator of techniques.clauses ? network.propagators : []) {
    const clauses = propagator.asClauses(implied);
    if (clauses) idle.add(propagator);
    for (const clause of clauses ?? []) implied.clause([not(propagator.guard), ...clause]);
  }
  for (const bound of workloadBounds(compiled, implied)) implied.clause([bound]);
  return { implied, idle };
}

/** Where no more values are left than there are operands, each is taken. */
function useEveryValue(network: Network, operands: readonly Operand[], implied: Network): void {
  const takers = new Map<number, Literal[]>();
  for (const operand of operands) {
    for (const value of network.values(operand)) {
      implied.tick();
      const differs = differing(network, operand, value);
      if (differs.some((literal) => implied.isTrue(literal))) continue;
      const open = differs.filter((literal) => !implied.isFalse(literal));
      // Of two open bounds, either one follows from the value.
      const takes = not(open[0] ?? differs[0]);
      appendTo(takers, value, takes);
      if (takers.size > operands.length) return;
    }
  }
  if (takers.size < operands.length) implied.clause([]);
  for (const literals of takers.values()) implied.clause(literals);
}

/** One of these holds just when the operand does not have the value. */
function differing(network: Network, operand: Operand, value: number): Literal[] {
  const literal = network.knownEquals(operand, value);
  return literal ? [not(literal)] : [atMost(operand, value - 1), atLeast(operand, value + 1)];
}
