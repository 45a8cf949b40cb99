// One program, written for each way to restore.
import { isConstant, isObject } from "./values.ts";

/** Gives a function that makes this one object as it is now. */
function saved(object) {
  if (ArrayBuffer.isView(object)) {
    const items = [...object];
    return () => object.set(items);
  }
  if (object instanceof Date) {
    const time = +object;
    return () => object.setTime(time);
  }
  const entries = object instanceof Map || object instanceof Set ? [...object.entries()] : null;
  const properties = Object.getOwnPropertyDescriptors(object);
  return () => {
    for (const key of Reflect.ownKeys(object)) Reflect.deleteProperty(object, key);
    Object.defineProperties(object, properties);
    if (!entries) return;
    object.clear();
    for (const [key, value] of entries)
      if (object instanceof Map) object.set(key, value);
      else object.add(key);
  };
}

/** The log is kept aside, so that it does not lead the engine to objects that it would else miss. */
export function withUndo({ problem, step }) {
  const logs = new WeakMap();
  const undo = (state) => logs.get(state).pop()(state);
  return {
    ...problem,
    apply(state, move, data) {
      const { bytes, ...fields } = state;
      const items = bytes && [...bytes];
      const log = [];
      if (!logs.has(state)) logs.set(state, []);
      logs.get(state).push((live) => {
        for (const restore of log) restore();
        Object.assign(live, fields).bytes?.set(items);
      });
      const result = step(state, move, data, (object) => {
        if (object !== bytes) log.unshift(saved(object));
      });
      if (result === false) undo(state);
      return result;
    },
    undo,
  };
}

function copy(tree) {
  if (!isObject(tree) || isConstant(tree)) return tree;
  if (Array.isArray(tree)) return tree.map(copy);
  if (tree instanceof Set) return new Set([...tree].map(copy));
  if (tree instanceof Map) return new Map([...tree].map(copy));
  const record = {};
  for (const key in tree) record[key] = copy(tree[key]);
  return record;
}

export function withNext({ problem: { apply, ...rest } }) {
  const next = (state, move, data) => {
    const after = copy(state);
    return apply(after, move, data) ?? after;
  };
  return { ...rest, next };
}

export function written(made, restoring, withDrafts) {
  if (restoring === "apply") return made.problem;
  if (restoring === "undo") return withUndo(made);
  return restoring === "drafts" ? withDrafts(made.problem) : withNext(made);
}
