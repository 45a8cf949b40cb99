import type { Control, Cursor } from "backtrail";
import type { Prepared } from "../prepared.ts";
import type { Bounded, Decision } from "../tree.ts";
import type { Learner } from "./learner.ts";
import { follow } from "./report.ts";

/** So many dead ends in a row are cheaper to walk through than to learn from. */
const PATIENCE = 200;

/**
 * Reports every solution that is good enough once, by walking the tree depth-first, so that none has to be remembered.
 * Where a subtree has long given nothing, the learner refutes it or shows the way to a solution.
 */
export function* list(
  cursor: Cursor<Bounded, Decision, unknown>,
  control: Control<Prepared>,
  learnerOf: () => Learner,
): Generator<number, void, void> {
  const { compiled, tree } = control.data;
  const projected = compiled.projection && tree.order.projected;
  const isBounded = control.question === "best" || Number.isFinite(control.toBeat);
  const path: Decision[] = [];
  /** By depth: the moves still to try, last first. */
  const left: Decision[][] = [];
  /** The nodes on the path that have had a solution below them are the first so many. */
  let fertile = 0;
  let deadEnds = 0;
  let witness: Int32Array | undefined;
  /** False if that is above the root. */
  const backTo = (depth: number): boolean => {
    for (; depth >= 0 && path.length > depth; path.pop()) cursor.pop();
    left.length = depth + 1;
    fertile = Math.min(fertile, depth + 1);
    return depth >= 0;
  };
  for (;;) {
    const depth = path.length;
    if (left.length === depth) {
      const isWanted = !isBounded || control.beats(cursor.bound);
      if (isWanted && cursor.isGoal()) {
        control.report();
        yield 0;
        [fertile, deadEnds, witness] = [depth, 0, undefined];
        const last =
          projected === undefined
            ? depth - 1
            : path.findLastIndex(({ variable }) => variable >= 0 && variable < projected);
        if (backTo(last)) continue;
        return;
      }
      left.push(isWanted ? cursor.moves().reverse() : []);
    }
    const moves = left[depth];
    if (witness) {
      const move = follow(witness, moves, cursor, tree);
      moves.splice(moves.indexOf(move), 1);
      path.push(move);
    } else if (deadEnds > PATIENCE && depth >= fertile) {
      backTo(fertile);
      const learner = learnerOf();
      const ending = yield* learner.settle(
        path.flatMap((move) => tree.literalsOf(move)),
        [],
        compiled.isStrict,
      );
      if (ending === "solution") [witness, left.length] = [learner.store.lower.slice(), fertile];
      else if (!backTo(ending === "refuted" ? fertile - 1 : -1)) return;
    } else if (moves.length === 0) {
      deadEnds++;
      if (!backTo(depth - 1)) return;
      continue;
    } else {
      const move = moves.pop()!;
      if (cursor.push(move)) path.push(move);
      if (path.length === depth || move.variable < 0) deadEnds++;
    }
    yield 0;
  }
}
