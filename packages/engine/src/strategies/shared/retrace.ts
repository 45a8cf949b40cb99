import { detached } from "../../contract/members.ts";
import type { AnyProblem } from "../../contract/problem.ts";
import { indexOfMove, ownLeap } from "../../model/foreign-moves.ts";
import type { Incumbent } from "../../model/incumbent.ts";
import { Lookalikes } from "../../model/lookalikes.ts";
import type { Stepper } from "../../model/stepper.ts";

/** How many moves of the list may be passed over in one go. */
const MOST_SKIPPED = 64;
/** How far it goes on past the end of the list, where that reaches no goal. */
const MOST_ADDED = 1024;

/** `lazyMoves` may be endless. */
const MOST_LAZY_MOVES = 4096;

/** `moves`, or the first of `lazyMoves`, for a search that need not see them all. */
export function finiteMoves(problem: AnyProblem): NonNullable<AnyProblem["moves"]> {
  return (
    detached(problem, "moves") ??
    ((state, offer, data): void => {
      let left = MOST_LAZY_MOVES;
      for (const move of problem.lazyMoves!(state, data)) {
        offer(move);
        if (--left === 0) return;
      }
    })
  );
}

export function someMoves(stepper: Stepper): unknown[] {
  const { problem, data } = stepper.model;
  if (problem.moves) return stepper.moves();
  const moves: unknown[] = [];
  if (!stepper.isGoal())
    finiteMoves(problem)(stepper.live.state, (move) => void moves.push(move), data);
  return moves;
}

/** Records where the stepper stands, if that is a goal and the best so far. */
export function offerGoal(incumbent: Incumbent, stepper: Stepper): void {
  const total = stepper.isGoal() ? stepper.total() : Infinity;
  if (total < incumbent.cutoff) incumbent.record(stepper.live, stepper.path.slice(), total);
}

/**
 * Takes a stepper along moves from elsewhere, as far as they fit, and yields each move that it makes.
 * Only moves on offer are made, and leaps, whose index is -1. One that does not fit waits for a later
 * turn, or with `isPositional`, which suits a solution of this very input, gives its place to its
 * lookalike or the first that fits. After the list come first moves, to a goal or a dead end.
 */
export function* retrace(
  stepper: Stepper,
  moves: readonly unknown[],
  isPositional: boolean,
): Generator<{ move: unknown; index: number; isAdded: boolean }, void> {
  const waiting = moves.toReversed();
  const lookalikes = isPositional ? new Lookalikes() : undefined;
  const mostAdded = stepper.model.problem.cyclic ? 0 : Math.max(MOST_ADDED, moves.length);
  for (let added = 0; !stepper.isGoal();) {
    const leap = ownLeap(stepper.model, waiting.at(-1));
    if (leap !== undefined) {
      waiting.pop();
      if (stepper.push(leap)) yield { move: leap, index: -1, isAdded: false };
      continue;
    }
    const offered = someMoves(stepper);
    let made = -1;
    const last = Math.max(0, waiting.length - (isPositional ? 1 : MOST_SKIPPED));
    for (let at = waiting.length - 1; at >= last && made < 0; at--) {
      const index = lookalikes?.indexOf(offered, waiting[at]) ?? indexOfMove(offered, waiting[at]);
      if (index < 0 || !stepper.push(offered[index])) continue;
      made = index;
      if (!isPositional) waiting.splice(at, 1);
    }
    if (isPositional) waiting.pop();
    const isAdded = made < 0;
    if (isAdded && added++ < mostAdded) made = offered.findIndex((move) => stepper.push(move));
    if (made < 0) return;
    yield { move: offered[made], index: made, isAdded };
  }
}
