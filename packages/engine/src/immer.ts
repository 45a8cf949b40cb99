import { enableMapSet, Immer } from "immer";
import { defineProblem } from "./contract/define.ts";
import { ProblemError } from "./contract/errors.ts";
import { detached } from "./contract/members.ts";
import type { AnyProblem, Problem } from "./contract/problem.ts";
import { show } from "./support/show.ts";
import { childrenOf, contentsOf, holds, putBack, reachable } from "./values/contents.ts";
import { copied } from "./values/copy.ts";
import { digest } from "./values/digest.ts";
import { isObject } from "./values/objects.ts";

/** So many of a problem's first moves are made without drafts too, and of each later run's; or fewer that lead to so many objects. */
const CHECKED_MOVES = 128;
const RECHECKED_MOVES = 8;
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
      checked = Math.min(checked, 1 - RECHECKED_MOVES / CHECKED_MOVES);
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
  const outcome = (target: unknown): [print: number, text: string] | undefined => {
    try {
      const plain = apply(target) !== false && target;
      return [digest(plain), show(plain)];
    } catch {
      return undefined;
    } finally {
      for (const [object, contents] of before) {
        if (holds(object, contents)) continue;
        changed.add(object);
        putBack(object, contents);
      }
    }
  };
  const print = digest(after);
  const kept = reachable([after]);
  const isFrozenHolder = (object: object): boolean =>
    Object.isFrozen(object) &&
    (Array.isArray(object) || childrenOf(before.get(object) ?? contentsOf(object)).some(isObject));
  // What is frozen cannot be changed in place, so it too is tried as a copy.
  const choices: ((object: object) => boolean)[] = [
    () => false,
    (object) => changed.has(object),
    (object) => object === state || isFrozenHolder(object),
    (object) => object === state || (Object.isFrozen(object) && !kept.has(object)),
  ];
  let text: string | undefined;
  for (const isCopied of choices) {
    const plain = outcome(copied([state], (object) => isCopied(object) || undefined)[0]);
    if (plain?.[0] === print) return before.size;
    text ??= plain?.[1];
  }
  if (text === undefined) return before.size;
  throw new ProblemError(
    `on drafts, the move ${show(move)} in the state ${show(state)} gives ${show(after)}, not ${text}. ` +
      "A draft is not === to its object, and one that the state holds twice changes in one place " +
      "only: compare ids, or leave out withDrafts",
  );
}
