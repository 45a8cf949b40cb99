import { keyParts } from "../contract/define.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { show } from "../support/show.ts";
import { isObject, isPlain } from "../values/objects.ts";
import { isOpaque } from "../values/opaque.ts";
import { Violation } from "./findings.ts";
import type { State } from "./graph.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Where } from "./witness.ts";

/** Thrown where a problem keeps the laws only by its `undo`, which the oracle cannot follow. */
export class OutOfSight extends Error {}

/** The state of a `next` may be any value, and then has none. */
export function fieldsOf(state: unknown): string[] {
  return isObject(state) && isPlain(state) ? Object.keys(state) : [];
}

export function namedFields(problem: AnyProblem): string[] {
  return [...(keyParts(problem).fields ?? []), ...Object.keys(problem.dominance ?? {})];
}

export function checkFirstState(problem: AnyProblem, state: unknown): void {
  if (problem.next ? state === undefined : !isObject(state) || !isPlain(state)) {
    const wanted = problem.next ? "a state" : "a plain object";
    throw new Violation("fields", `initial returned ${show(state)}, not ${wanted}`);
  }
  const missing = namedFields(problem).find((field) => !(field in Object(state)));
  if (missing === undefined) return;
  const message = `key or dominance names "${missing}", which is no field`;
  throw new Violation("fields", message, [{ moves: [], state: show(state) }]);
}

/** Why the engine could not put back these fields, of which it has `packed` some, if it could not. */
export function fieldFault(state: State, before: State, packed: string[]): string | undefined {
  const gone = Object.keys(before).find((field) => !Object.hasOwn(state, field));
  if (gone !== undefined) return `the field "${gone}" is gone`;
  const added = Object.keys(state).find((field) => !Object.hasOwn(before, field));
  if (added !== undefined) return `the state has a new field "${added}"`;
  const replaced = packed.find((field) => state[field] !== before[field]);
  return replaced === undefined ? undefined : `the typed array "${replaced}" has been replaced`;
}

export function checkVisible({ next, undo }: AnyProblem, snapshot: Snapshot, where: Where): void {
  for (const object of next ? [] : snapshot.contents.keys()) {
    if (!isOpaque(object) || Object.isFrozen(object)) continue;
    const message = `${snapshot.pathTo(object)} is an instance of ${object.constructor.name}, whose contents cannot be seen`;
    throw undo ? new OutOfSight(message) : new Violation("fields", message, where());
  }
}
