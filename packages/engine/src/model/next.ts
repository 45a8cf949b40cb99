// A problem with `next` runs as one whose `apply` puts each new state in a box.
import { keyParts } from "../contract/define.ts";
import { ProblemError } from "../contract/errors.ts";
import { detached } from "../contract/members.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { copyOfState } from "../state/copies.ts";
import { noSuchField, type State } from "../state/layout.ts";
import type { Live } from "../state/live.ts";
import type { Model } from "./model.ts";

type Callback = (state: unknown, one?: unknown, other?: unknown) => unknown;

/** In a box, for a dominance with no key: the fields that it does not list. */
const OTHERS = "…";

const boxes = /* @__PURE__ */ new WeakMap<AnyProblem, AnyProblem>();

/** The state as the problem's own callbacks see it. */
export function exposed({ isBoxed }: Pick<Model, "isBoxed">, state: State): State {
  return isBoxed ? (state[""] as State) : state;
}

/** For the caller to keep. What `next` gave never changes, and so needs no copy. */
export function stateFor(model: Model, live: Live): State {
  return model.isBoxed ? exposed(model, live.state) : copyOfState(live);
}

/** `problem` is the boxed one. */
export function boxOf(problem: AnyProblem, state: unknown): State {
  return fill({}, state, listedBy(problem));
}

function fill(box: State, state: unknown, fields: readonly string[]): State {
  box[""] = state;
  for (let at = 0; at < fields.length; at++) {
    box[fields[at]] =
      fields[at] === OTHERS
        ? Object.fromEntries(Object.entries(state!).filter(([name]) => !fields.includes(name)))
        : (state as State)[fields[at]];
  }
  return box;
}

function unboxing<Owner extends object>(owner: Owner, names: readonly string[]): Owner {
  const members = names.map((name) => {
    const callback = detached(owner as Record<string, Callback | undefined>, name);
    const unbox = (box: State, one: unknown, other: unknown): unknown =>
      callback!(box[""], one, other);
    return [name, callback && unbox];
  });
  return Object.fromEntries(members) as Owner;
}

const OBJECTIVE = "cost finalCost remainingBound score scoreBound guide".split(" ");

function objectiveOf(objective: AnyProblem["minimize"]): AnyProblem["minimize"] {
  return (
    objective &&
    unboxing(
      objective,
      OBJECTIVE.filter((name) => name in objective),
    )
  );
}

function keyOf(problem: AnyProblem): unknown {
  const { fields, keyOf } = keyParts(problem);
  if (keyOf) return (box: State, data: unknown) => keyOf(box[""], data);
  return fields ?? (problem.dominance && [OTHERS]);
}

/** A box also has the fields that the key or the dominance lists, for the engine to read as any other's. */
function listedBy(problem: AnyProblem): string[] {
  return [...(keyParts(problem).fields ?? []), ...Object.keys(problem.dominance ?? {})];
}

/** The problem itself, unless it has a `next`. */
export function boxed(problem: AnyProblem): AnyProblem {
  if (!problem.next) return problem;
  if (boxes.has(problem)) return boxes.get(problem)!;
  const next = detached(problem, "next")!;
  const key = keyOf(problem) as AnyProblem["key"];
  const fields = listedBy({ ...problem, key });
  const adapted: AnyProblem = {
    ...unboxing(problem, ["moves", "lazyMoves", "allows", "isGoal", "answer", "named"]),
    initial(data) {
      const state = problem.initial(data);
      if (state === undefined) throw returnedNothing("initial");
      if (state === false) return state;
      const missing = listedBy(problem).find((field) => !(field in Object(state)));
      if (missing !== undefined) throw noSuchField(missing, Object.keys(Object(state)));
      return fill({}, state, fields);
    },
    apply(box, move, data) {
      const state = next((box as State)[""], move, data);
      if (state === false) return false;
      if (state === undefined) throw returnedNothing("next");
      if (fields.length > 0) fill(box as State, state, fields);
      else (box as State)[""] = state;
      return undefined;
    },
    minimize: objectiveOf(problem.minimize),
    maximize: objectiveOf(problem.maximize),
    direction: detached(problem, "direction"),
    key,
    dominance: problem.dominance,
    cyclic: problem.cyclic,
    strategies: problem.strategies,
    auto: problem.auto,
    needsAuto: detached(problem, "needsAuto"),
    leap: detached(problem, "leap"),
    notices: detached(problem, "notices"),
  };
  boxes.set(problem, adapted);
  return adapted;
}

function returnedNothing(name: string): ProblemError {
  return new ProblemError(`"${name}" returned undefined; return a state, or false for a dead end`);
}
