import { Immer } from "immer";
import { defineProblem } from "./contract/define.ts";
import type { Problem } from "./contract/problem.ts";

const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/**
 * The same problem, whose `apply` changes a draft of the state.
 *
 * @example
 * count(withDrafts(stairs), 10);
 */
export function withDrafts<State, Data, Input, Move, Answer, Own extends string>(
  problem: Problem<State, Data, Input, Move, Answer, Own>,
): Problem<State, Data, Input, Move, Answer, Own> {
  const drafted: typeof problem = {
    ...problem,
    undo: undefined,
    apply(state, move, data) {
      const draft = immer.createDraft({ ...state } as object);
      if (problem.apply(draft as State, move, data) === false) return false;
      Object.assign(state as object, immer.finishDraft(draft));
      return undefined;
    },
  };
  return defineProblem(drafted) as typeof problem;
}
