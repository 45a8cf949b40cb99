import { enableMapSet, Immer } from "immer";
import { defineProblem } from "./contract/define.ts";
import { ProblemError } from "./contract/errors.ts";
import { detached } from "./contract/members.ts";
import type { AnyProblem, Problem } from "./contract/problem.ts";
import { show } from "./support/show.ts";
import { holds, putBack, reachable } from "./values/contents.ts";
import { copied } from "./values/copy.ts";
import { digest } from "./values/digest.ts";

/** So many of a problem's first moves are made without drafts too, or fewer that lead to so many objects. */
const CHECKED_MOVES = 128;
const CHECKED_OBJECTS = 10_000;

const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });
const drafted = /* @__PURE__ */ new WeakMap<AnyProblem, AnyProblem>();

/**
 * The same problem with a `next`, which runs `apply` on an immer draft. So a move costs what it
 * changes, however large the state, and the input is never touched. Any `undo` is left out.
 *
 * @example
 * count(withDrafts(stairs), 10);
 */
export function withDrafts<State, Data, Input, Move, Answer, Own extends string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
): Problem<State, Data, Input, Move, Answer, Own> {
  const given = defineProblem(problem as AnyProblem) as AnyProblem;
  if (given.next) return problem;
  if (!drafted.has(given)) drafted.set(given, defineProblem(draftedFrom(given) as AnyProblem));
  return drafted.get(given) as typeof problem;
}

function draftedFrom(problem: AnyProblem): Partial<AnyProblem> {
  enableMapSet();
  const apply = detached(problem, "apply");
  const { apply: _apply, undo: _undo, ...others } = problem;
  let checked = 0;
  return {
    ...others,
    initial(data) {
      const state = problem.initial(data);
      const typed = Object.entries(Object(state)).find(([, value]) => ArrayBuffer.isView(value));
      if (!typed) return state;
      throw new ProblemError(
        `the state's field "${typed[0]}" holds a typed array, of which immer makes no drafts; ` +
          "use a plain array, or leave out withDrafts",
      );
    },
    next(state, move, data) {
      let isAlive = true;
      const made = immer.produce(state, (draft: unknown) => {
        isAlive = apply(draft, move, data) !== false;
      });
      const after = isAlive && made;
      if (checked >= 1) return after;
      const size = confirm(after, state, (target) => apply(target, move, data), move);
      checked += Math.max(1 / CHECKED_MOVES, size / CHECKED_OBJECTS);
      return after;
    },
  };
}

/**
 * A draft is not `===` to its object, and an object that is held twice gets two. Throws if `apply`
 * does otherwise on plain objects: in place, and on copies of those that it changes. Gives their number.
 */
function confirm(
  after: unknown,
  state: unknown,
  apply: (state: unknown) => void | false,
  move: unknown,
): number {
  const before = reachable([state, move]);
  const changed = new Set<object>();
  const outcome = (target: unknown): [print: number, text: string] => {
    try {
      const plain = apply(target) !== false && target;
      return [digest(plain), show(plain)];
    } finally {
      for (const [object, contents] of before) {
        if (holds(object, contents)) continue;
        changed.add(object);
        putBack(object, contents);
      }
    }
  };
  const onCopies = (): number =>
    outcome(copied([state], (object) => changed.has(object) || undefined)[0])[0];
  const print = digest(after);
  // What is frozen cannot be changed in place.
  for (const object of before.keys()) if (Object.isFrozen(object)) return before.size;
  const [inPlace, text] = outcome(state);
  if (inPlace === print || onCopies() === print) return before.size;
  throw new ProblemError(
    `on drafts, the move ${show(move)} in the state ${show(state)} gives ${show(after)}, not ${text}. ` +
      "A draft is not === to its object, and one that the state holds twice changes in one place " +
      "only: compare ids, or leave out withDrafts",
  );
}
