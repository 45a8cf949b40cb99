// What a program does as plain JavaScript, found in two ways that share no means of restoring.
import { isDeepStrictEqual } from "node:util";
import { nameOf, positionOf, program } from "../programs.ts";
import { withUndo, written } from "./restorings.ts";
import { describe } from "./sight.ts";
import { traitsOf } from "./traits.ts";

export const sightName = (path, index) =>
  index < 0 ? `at ${nameOf(path)}` : `as apply begins move ${index} at ${nameOf(path)}`;

function offered(problem, state, data) {
  const moves = [...(problem.lazyMoves?.(state, data) ?? [])];
  problem.moves?.(state, (move) => moves.push(move), data);
  return moves;
}

/** What callbacks see, the solutions in order by their paths, and each state's place. */
function record() {
  const truth = { sights: new Map(), solutions: new Map(), places: [] };
  const spy = (path, index, text) => truth.sights.set(sightName(path, index), text);
  const isLeaf = (problem, state, data, cost) => {
    truth.places.push(positionOf(state, data).place);
    if (!problem.isGoal(state, data)) return false;
    const { path, text, objects } = problem.answer(state, [], data);
    const score = problem.minimize?.score?.(state, data);
    truth.solutions.set(path, { text, objects: describe(objects), cost: score ?? cost });
    return true;
  };
  return { truth, spy, isLeaf };
}

const costOf = (problem, state, move, data) => problem.minimize?.cost?.(state, move, data) ?? 0;

/** Save, mutate, recurse, restore, with an undo log. `write` may give a reducer instead. */
export function byRecursion(seed, traits, which, write = withUndo) {
  const { truth, spy, isLeaf } = record();
  const made = program(seed, traits, spy);
  const [problem, data] = [write(made), made.makeInput(which)];
  const visit = (state, cost) => {
    if (isLeaf(problem, state, data, cost)) return;
    for (const move of offered(problem, state, data)) {
      const total = cost + costOf(problem, state, move, data);
      const after = problem.next?.(state, move, data) ?? problem.apply(state, move, data) ?? state;
      if (after === false) continue;
      visit(after, total);
      problem.undo?.(state, move, data);
    }
  };
  visit(problem.initial(data), 0);
  return truth;
}

/** Nothing is restored: each path is made from the start, on a new copy of the program. */
function byReplay(seed, traits, which) {
  const { truth, spy, isLeaf } = record();
  const visit = (indexes) => {
    const { problem, makeInput } = program(seed, traits, spy);
    const data = makeInput(which);
    const state = problem.initial(data);
    let cost = 0;
    for (const index of indexes) {
      const move = offered(problem, state, data)[index];
      cost += costOf(problem, state, move, data);
      if (problem.apply(state, move, data) === false) return;
    }
    if (isLeaf(problem, state, data, cost)) return;
    offered(problem, state, data).forEach((_, index) => visit([...indexes, index]));
  };
  visit([]);
  return truth;
}

/** Whether replay, the undo log and, for a tree, the reducers all find the same. */
export function oraclesAgree(seed, { withDrafts, hidden } = {}) {
  const traits = traitsOf(seed, { hidden });
  const restorings = traits.shape === "tree" ? ["undo", "next", "drafts"] : ["undo"];
  return traits.inputs.every((_, which) => {
    const truth = byReplay(seed, traits, which);
    return restorings.every((restoring) => {
      const write = (made) => written(made, restoring, withDrafts);
      return isDeepStrictEqual(byRecursion(seed, traits, which, write), truth);
    });
  });
}
