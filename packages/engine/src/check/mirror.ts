import { LoneStepper } from "../model/lone-stepper.ts";
import { modelOf } from "../model/model.ts";
import { show } from "../support/show.ts";
import { difference, digest } from "../values/digest.ts";
import { isObject } from "../values/objects.ts";
import { describeError, type Findings, Violation } from "./findings.ts";
import { type Edge, type Node, stateOf, traceOf } from "./graph.ts";
import type { Oracle } from "./oracle.ts";

const MOST_MOVES = 2000;

/** The nearest states, and the ways to the last ones found, which are the deepest. */
function sampleOf(nodes: Node[]): Set<Node> {
  const wanted = new Set<Node>();
  let moves = 0;
  for (let index = 0; index < nodes.length && moves <= MOST_MOVES; index++) {
    for (const end of [nodes[index], nodes[nodes.length - 1 - index]]) {
      for (let node: Node | undefined = end; node && !wanted.has(node); node = node.arrival?.from) {
        wanted.add(node);
        moves += node.moves.length;
      }
    }
  }
  return wanted;
}

/**
 * Takes the engine through the states that the oracle knows, and compares the two. `undo` is left
 * out, as it is by the strategies that hold many states at once.
 */
export function mirror(oracle: Oracle, findings: Findings): void {
  const { problem, data, root, world } = oracle;
  const wanted = sampleOf([...oracle.nodes.values()]);
  const frames: { node: Node; moves: unknown[]; prints: number[]; next: number }[] = [];
  let stepper: LoneStepper;

  // The two share the caller's objects, so only one at a time may have its changes in them.
  function lookAt<Seen>(node: Node, see: (state: unknown) => Seen): Seen {
    const seen = see(stateOf(node));
    world.leave();
    return seen;
  }

  function enter(node: Node): string | undefined {
    const frame = { node, moves: [] as unknown[], prints: [] as number[], next: 0 };
    frames.push(frame);
    // The stepper would list even endless moves.
    const moves = node.hasMore ? node.moves.filter((move) => !isObject(move)) : stepper.moves();
    frame.moves = moves;
    frame.prints = stepper.look(() => moves.map((move) => digest(move, world)));
    if (node.hasMore || digest(new Set(frame.prints)) === digest(new Set(node.offered)))
      return undefined;
    return `under the engine the moves are ${stepper.look(() => show(moves))}, not ${lookAt(node, () => show(node.moves))}`;
  }

  function follow(move: unknown, edge: Edge | "dead end"): string | undefined {
    const isAlive = stepper.push(move);
    if (isAlive !== (edge !== "dead end"))
      return `the move ${show(move)} is a dead end only ${isAlive ? "in plain JavaScript" : "under the engine"}`;
    if (edge === "dead end") return undefined;
    const { to } = edge;
    const print = (state: unknown): number => world.print(state, to.changes);
    if (stepper.look(print) !== lookAt(to, print)) {
      const [found, expected] = [
        stepper.state(),
        lookAt(to, (state) => world.keep(state, to.changes.keys())),
      ];
      const what =
        digest(found) === digest(expected)
          ? "an object of the input differs"
          : difference("state", found, expected);
      return `under the engine, after the move ${show(move)}, ${what}`;
    }
    if (to.arrival === edge && wanted.has(to)) return enter(to);
    stepper.pop();
    return undefined;
  }

  let fault: string | undefined;
  try {
    world.leave();
    stepper = new LoneStepper(modelOf({ ...problem, prepare: undefined, undo: undefined }, data));
    for (fault = enter(root); fault === undefined && frames.length > 0;) {
      const frame = frames[frames.length - 1];
      const { node, moves, prints } = frame;
      const at = frame.next++;
      if (at === moves.length) {
        if (frames.pop() && frames.length > 0) stepper.pop();
        continue;
      }
      const edge =
        node.edges[node.offered[at] === prints[at] ? at : node.offered.indexOf(prints[at])];
      if (edge === undefined) continue;
      findings.tried("engine");
      fault = follow(moves[at], edge);
    }
  } catch (error) {
    fault = `under the engine, a move from here threw: ${describeError(error)}`;
  }
  if (fault !== undefined)
    findings.add(new Violation("engine", fault, [traceOf(frames.at(-1)?.node ?? root)]));
  oracle.witness.watchData("apply, under the engine,", () => [], true);
}
