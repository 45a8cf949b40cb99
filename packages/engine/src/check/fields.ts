import type { AnyProblem } from "../contract/problem.ts";
import { isOpaque } from "../values/opaque.ts";
import type { State } from "./graph.ts";
import { isTyped, type Snapshot } from "./snapshot.ts";

/** Why the engine could not restore this state, if it could not. `before` has its earlier fields. */
export function checkFields(
  problem: AnyProblem,
  state: State,
  snapshot: Snapshot,
  isData: (object: object) => boolean,
  before?: State,
): string | undefined {
  const fields = Object.keys(state);
  const expected = before
    ? Object.keys(before)
    : [
        ...(typeof problem.key === "object" ? problem.key : []),
        ...Object.keys(problem.dominance ?? {}),
      ];
  const missing = expected.find((field) => !Object.hasOwn(state, field));
  if (missing !== undefined) {
    return before
      ? `the field "${missing}" is gone`
      : `key or dominance names "${missing}", which is no field`;
  }
  for (const field of before ? fields : []) {
    if (!expected.includes(field)) return `the state has a new field "${field}"`;
    if (state[field] !== before?.[field] && isTyped(before?.[field])) {
      return `the typed array "${field}" has been replaced`;
    }
  }
  for (const object of snapshot.contents.keys()) {
    if (!isOpaque(object) || Object.isFrozen(object) || isData(object)) continue;
    return `state${snapshot.pathTo(object)} is an instance of ${object.constructor.name}, whose contents cannot be seen`;
  }
  return undefined;
}
