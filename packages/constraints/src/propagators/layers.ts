import { appendTo } from "../core/lists.ts";
import { type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { weighed } from "../core/rows.ts";
import { techniques } from "../core/techniques.ts";

/** From a node of one layer, on a value, to a node of the next. */
export type Arc = readonly [from: number, value: number, to: number];

/**
 * The operands' values spell a path from the node `first` through the layers. No node has two arcs
 * on one value. Gives, for each node of the last layer, the literal that says the path ends there.
 */
export function postLayers(
  network: Network,
  operands: readonly Operand[],
  layers: readonly (readonly Arc[])[],
  first: number,
): Map<number, Literal> {
  let sources = new Map([[first, TRUE]]);
  layers.forEach((all, at) => {
    const arcs = all.filter(([from]) => sources.has(from));
    const [leaving, taking, entering] = [0, 1, 2].map((field) => grouped(arcs, field));
    const targets = new Map<number, Literal>();
    const literals = new Map<Arc, Literal>();
    // An arc that is the only way out of a node, or into one, is the same fact as that node.
    for (const arc of arcs) {
      literals.set(
        arc,
        leaving.get(arc[0])!.length === 1 ? sources.get(arc[0])! : network.boolean(),
      );
    }
    const tie = (literal: Literal, some: readonly Arc[]): void => {
      const others = some.map((arc) => literals.get(arc)!);
      if (others.length === 1 && others[0] === literal) return;
      for (const other of others) network.clause([not(other), literal]);
      network.clause([not(literal), ...others]);
      // One path passes through a layer, so it takes one arc at most.
      if (techniques.flows)
        network.relaxations.push((rows) => rows.define(literal, weighed(others)));
    };
    for (const [node, some] of entering) {
      targets.set(node, some.length === 1 ? literals.get(some[0])! : network.boolean());
      tie(targets.get(node)!, some);
    }
    for (const [node, literal] of sources) tie(literal, leaving.get(node) ?? []);
    for (const value of network.values(operands[at])) {
      tie(network.equals(operands[at], value), taking.get(value) ?? []);
    }
    for (const [value, some] of taking) if (!network.has(operands[at], value)) tie(not(TRUE), some);
    sources = targets;
  });
  return sources;
}

function grouped(arcs: readonly Arc[], field: number): Map<number, Arc[]> {
  const groups = new Map<number, Arc[]>();
  for (const arc of arcs) appendTo(groups, arc[field], arc);
  return groups;
}
