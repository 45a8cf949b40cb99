import { cursor } from "../questions/cursor.ts";
import { isObject } from "../values/objects.ts";
import { show } from "../support/show.ts";
import { difference, digest } from "../values/digest.ts";
import { describeError, type Findings, Violation } from "./findings.ts";
import { type Node, traceOf } from "./graph.ts";
import type { Oracle } from "./oracle.ts";

const MOST_MOVES = 2000;

/**
 * Takes the engine through the states that the oracle knows, and compares the two. `undo` is left
 * out, as it is by the strategies that hold many states at once.
 */
export function mirror(oracle: Oracle, findings: Findings): void {
  const { problem, data, root, nodes } = oracle;
  // The nearest states, and the ways to the last ones found, which are the deepest.
  const wanted = new Set<Node>();
  let moves = 0;
  const all = [...nodes.values()];
  for (const [index, near] of all.entries()) {
    for (const end of [near, all[all.length - 1 - index]]) {
      for (let node: Node | undefined = end; node && !wanted.has(node); node = node.arrival?.from) {
        wanted.add(node);
        moves += node.moves.length;
      }
    }
    if (moves > MOST_MOVES) break;
  }

  const frames: { node: Node; moves: unknown[]; next: number }[] = [];
  let at = root;
  const fail = (message: string): void =>
    findings.add(new Violation("engine", message, [traceOf(at)]));
  try {
    const place = cursor({ ...problem, prepare: undefined, undo: undefined }, data);
    const enter = (node: Node): void => {
      at = node;
      // The cursor would list even endless moves.
      frames.push({
        node,
        moves: node.hasMore ? node.moves.filter((move) => !isObject(move)) : place.moves(),
        next: 0,
      });
    };
    enter(root);
    while (frames.length > 0) {
      const frame = frames[frames.length - 1];
      const { node, moves: offered } = frame;
      at = node;
      if (
        frame.next === 0 &&
        !node.hasMore &&
        digest(new Set(offered)) !== digest(new Set(node.moves))
      ) {
        return fail(`under the engine the moves are ${show(offered)}, not ${show(node.moves)}`);
      }
      if (frame.next === offered.length) {
        if (frames.pop() && frames.length > 0) place.pop();
        continue;
      }
      const move = offered[frame.next];
      const isInOrder = digest(move) === digest(node.moves[frame.next]);
      const edge =
        node.edges[
          isInOrder ? frame.next : node.moves.findIndex((own) => digest(own) === digest(move))
        ];
      frame.next++;
      if (edge === undefined) continue;
      findings.tried("engine");
      const isAlive = place.push(move);
      if (isAlive !== (edge !== "dead end")) {
        return fail(
          `the move ${show(move)} is a dead end only ${isAlive ? "in plain JavaScript" : "under the engine"}`,
        );
      }
      if (edge === "dead end") continue;
      if (digest(place.state) !== digest(edge.to.state)) {
        return fail(
          `under the engine, after the move ${show(move)}, ${difference("state", place.state, edge.to.state)}`,
        );
      }
      if (edge.to.arrival === edge && wanted.has(edge.to)) enter(edge.to);
      else place.pop();
    }
  } catch (error) {
    fail(`under the engine, a move from here threw: ${describeError(error)}`);
  }
  oracle.witness.watchData("apply, under the engine,", () => [], true);
}
