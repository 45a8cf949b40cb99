// A random program for a person to read: its traits, its runs, and what each move changes.
import { runsOf } from "../differential.ts";
import { nameOf, positionOf } from "../programs.ts";
import { byRecursion } from "./oracles.ts";
import { withUndo } from "./restorings.ts";
import { describe } from "./sight.ts";
import { traitsOf } from "./traits.ts";
import { isObject } from "./values.ts";

/** The shortest way to each object from these. A Set or a Map is read as its list of entries. */
function waysFrom(roots) {
  const ways = new Map();
  const add = (value, way) => isObject(value) && !ways.has(value) && ways.set(value, way);
  for (const [name, root] of Object.entries(roots)) add(root, name);
  for (const [object, way] of ways) {
    for (const key of Reflect.ownKeys(object)) add(object[key], `${way}.${String(key)}`);
    if (object instanceof Map || object instanceof Set)
      [...object].forEach((entry, at) => add(entry, `${way}.entry${at}`));
  }
  return ways;
}

const short = (value) => describe(value).replace(/^(.{300}).+/, "$1…");

function narrated({ problem, step }, lines) {
  const initial = (data) => {
    const state = problem.initial(data);
    lines.push(describe({ data, state }));
    return state;
  };
  const narrate = (state, move, data, touch) => {
    const position = positionOf(state, data);
    if (position.place < 0) return step(state, move, data, touch);
    const [before, made, ways] = [{ ...state }, short(move), waysFrom({ state, move, data })];
    const edits = new Map();
    const result = step(state, move, data, (object, route = "state") => {
      const where = `${ways.get(object) ?? "a new object"}, through the ${route}`;
      if (!edits.has(object)) edits.set(object, `${where}: ${short(object)}`);
      touch(object);
    });
    const indent = "  ".repeat(state.depth);
    const end =
      result === false ? ", a dead end" : position.place < 0 ? ", 4,095 barren states" : "";
    lines.push(`${indent}${nameOf(position.path)}: move ${ways.has(move) ? made : move}${end}`);
    if (data.tokens.includes(move)) lines.push(`${indent}  the move is data.tokens.${move.index}`);
    for (const [object, was] of edits) lines.push(`${indent}  ${was} => ${short(object)}`);
    for (const field of ["b", "c"].filter((field) => !Object.is(state[field], before[field])))
      lines.push(`${indent}  state.${field} = ${ways.get(state[field]) ?? short(state[field])}`);
    return result;
  };
  return { problem: { ...problem, initial }, step: narrate };
}

export function listing(seed, options) {
  const traits = traitsOf(seed, options);
  const lines = [`program ${seed}: ${JSON.stringify(traits)}`];
  for (const { name, which, throwsAt } of runsOf(seed, traits))
    lines.push(`run: ${name}, on input ${which}${throwsAt ? ", with a callback that throws" : ""}`);
  traits.inputs.forEach((_, which) => {
    lines.push(`input ${which}:`);
    byRecursion(seed, traits, which, (made) => withUndo(narrated(made, lines)));
  });
  return lines.join("\n");
}
