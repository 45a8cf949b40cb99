// What one move of a match hands on to the next: the order to try moves in. A game's callbacks may
// read what has changed since, so no value is handed on.
import type { Layout } from "../state/layout.ts";
import { isObject } from "../values/objects.ts";
import type { Position } from "./position.ts";
import type { Table } from "./table.ts";

interface Match {
  table: Table;
  input: unknown;
  played: readonly number[];
}

/** The collector may take a match. It is in a box because a WeakRef holds its target to the end of a task. */
const latest = /* @__PURE__ */ new WeakMap<Layout, WeakRef<{ match?: Match | undefined }>>();

/** Only for an input that cannot have changed by the next call. */
export function handOn({ model, played }: Position, input: unknown, table: Table): void {
  if (typeof input === "function" || isObject(input)) return;
  const box = latest.get(model.layout)?.deref() ?? {};
  box.match = { table, input, played };
  latest.set(model.layout, new WeakRef(box));
}

/** The last call's table, if this one is later in the same match. No other call gets it then. */
export function takeOver({ model, played }: Position, input: unknown): Table | undefined {
  const box = latest.get(model.layout)?.deref();
  if (!box?.match) return undefined;
  const { table, played: before, input: given } = box.match;
  box.match = undefined;
  const isLater = before.length < played.length && before.every((move, at) => move === played[at]);
  if (!isLater || !Object.is(input, given)) return undefined;
  table.keepOnlyMoves();
  return table;
}
