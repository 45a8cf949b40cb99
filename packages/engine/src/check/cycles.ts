import { Violation } from "./findings.ts";
import { type Edge, edgesOf, type Node, pathTo, showMoves, traceOf } from "./graph.ts";
import type { Oracle } from "./oracle.ts";

/** The fewest moves from one node to any that fits. */
function shortestWay(start: Node, fits: (node: Node) => boolean): Edge[] {
  const reached = new Map<Node, Edge | undefined>([[start, undefined]]);
  for (const node of reached.keys()) {
    for (const edge of edgesOf(node)) {
      if (fits(edge.to)) return [...pathTo(node, (each) => reached.get(each)), edge];
      if (!reached.has(edge.to)) reached.set(edge.to, edge);
    }
  }
  return [];
}

/** A way from a state to one with the same `nameOf`: the node itself, or its key. */
export function findCycle(
  { root }: Oracle,
  nameOf: (node: Node) => unknown,
): Violation | undefined {
  const seen = new Set([root]);
  const onPath = new Map([[nameOf(root), root]]);
  const frames = [{ node: root, untried: edgesOf(root) }];
  while (frames.length > 0) {
    const { node, untried } = frames[frames.length - 1];
    const next = untried.shift()?.to;
    if (next === undefined) {
      onPath.delete(nameOf(node));
      frames.pop();
      continue;
    }
    const start = onPath.get(nameOf(next));
    if (start !== undefined) {
      const loop = shortestWay(start, (each) => nameOf(each) === nameOf(start));
      const what = loop[loop.length - 1].to === start ? "this state" : "a state with this key";
      const message = `the moves ${showMoves(loop).join(", ")} lead back to ${what}`;
      return new Violation("cycles", message, [traceOf(start)]);
    }
    if (seen.has(next)) continue;
    seen.add(next);
    onPath.set(nameOf(next), next);
    frames.push({ node: next, untried: edgesOf(next) });
  }
  return undefined;
}
