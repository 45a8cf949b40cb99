import { type Cursor, ProblemError } from "backtrail";
import type { Bounded, Decision, Tree } from "../tree.ts";

type Place = Cursor<Bounded, Decision, unknown>;

/** Makes the one of these moves behind which a solution lies. */
export function follow(
  solution: Int32Array,
  moves: readonly Decision[],
  cursor: Place,
  tree: Tree,
): Decision {
  const move = moves.find((offered) => tree.leadsTo(offered, solution));
  if (move && cursor.push(move)) return move;
  throw new ProblemError(
    "a solution did not hold when it was checked; does each m.test always give the same verdict?",
  );
}

/** Past so much work, a walk takes the rest of its way in one leap. */
const LONGEST_WALK = 50_000;

/** Walks the problem's own tree down to a solution, which so passes every rule a second time. */
export function* walkTo(
  solution: Int32Array,
  cursor: Place,
  tree: Tree,
): Generator<void, void, void> {
  let leapAt = tree.work + LONGEST_WALK;
  while (!cursor.isGoal()) {
    const leaps = tree.work > leapAt;
    if (leaps) leapAt = Infinity;
    follow(solution, leaps ? [tree.leapTo(solution)] : cursor.moves(), cursor, tree);
    yield;
  }
}

/** The solution that moves from elsewhere lead to, if they all fit. It leaves the cursor at the root. */
export function* solutionBehind(
  moves: readonly unknown[],
  cursor: Place,
  tree: Tree,
): Generator<void, Int32Array | undefined, void> {
  for (const given of moves) {
    const { variable, min, max, leap } = Object(given) as Decision;
    const move = Array.isArray(leap)
      ? tree.leap(leap.map((number) => number | 0))
      : cursor
          .moves()
          .find((own) => own.variable === variable && own.min === min && own.max === max);
    if (!move || !cursor.push(move)) break;
    yield;
  }
  const solution =
    cursor.depth === moves.length && cursor.isGoal() ? cursor.state.lower : undefined;
  while (cursor.depth > 0) cursor.pop();
  return solution;
}
