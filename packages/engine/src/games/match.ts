// What one move of a match hands on to the next.
import type { Layout } from "../state/layout.ts";
import { isObject } from "../values/objects.ts";
import type { Node } from "./mcts.ts";
import type { Position } from "./position.ts";
import type { Table } from "./table.ts";

export interface Learnt {
  table?: Table | undefined;
  tree?: Node | undefined;
}

interface Match extends Learnt {
  input: unknown;
  played: readonly number[];
}

/** The collector may take a match. It is in a box because a WeakRef holds its target to the end of a task. */
const latest = /* @__PURE__ */ new WeakMap<Layout, WeakRef<{ match?: Match | undefined }>>();

/** Only for an input that cannot have changed by the next call. */
export function handOn({ model, played }: Position, input: unknown, learnt: Learnt): void {
  if (typeof input === "function" || isObject(input)) return;
  const box = latest.get(model.layout)?.deref() ?? {};
  box.match = { ...learnt, input, played };
  latest.set(model.layout, new WeakRef(box));
}

/** What the last call learnt, if this one is later in the same match. No other call gets it then. */
export function takeOver({ model, played }: Position, input: unknown): Learnt {
  const box = latest.get(model.layout)?.deref();
  if (!box?.match) return {};
  const { table, played: before, input: given } = box.match;
  let { tree } = box.match;
  box.match = undefined;
  const isLater = before.length < played.length && before.every((move, at) => move === played[at]);
  if (!isLater || !Object.is(input, given)) return {};
  for (const move of played.slice(before.length))
    tree = tree?.children?.find((child) => child.move === move);
  return { table, tree };
}
