import { childrenOf, reachable, sizeOf } from "../values/contents.ts";
import { isConstant } from "./frozen.ts";
import type { State } from "./layout.ts";
import { givenOf, release, type Source } from "./source.ts";

/** What a first state leads to. */
export interface Holdings {
  /** The objects that `initial` made for it, and those that are the caller's. */
  readonly own: ReadonlySet<object>;
  readonly given: readonly object[];
  /** In the order in which they are met, which is the same for every first state. */
  readonly functions: readonly unknown[];
  readonly size: number;
}

export const NO_HOLDINGS: Holdings = {
  own: /* @__PURE__ */ new Set(),
  given: [],
  functions: [],
  size: 0,
};

/** Objects are changed in place, so each search needs a state of its own. */
export function firstState(source: Source): State {
  const { problem, layout, data, spare } = source;
  release(source);
  // What `next` is given never changes, so one first state serves all.
  if (source.isBoxed) return { ...source.initial };
  source.spare = undefined;
  const state = layout.fitted(spare ?? problem.initial(data));
  return Object.isFrozen(state) ? { ...state } : state;
}

export function holdingsOf(source: Source, state: State): Holdings {
  const { originals } = givenOf(source);
  const objects = reachable([state], isConstant);
  const [own, given, functions] = [new Set<object>(), [] as object[], [] as unknown[]];
  for (const [object, contents] of objects) {
    if (originals.has(object)) given.push(object);
    else own.add(object);
    for (const part of childrenOf(contents)) if (typeof part === "function") functions.push(part);
  }
  source.functions ??= functions;
  return { own, given, functions, size: sizeOf(objects) };
}
