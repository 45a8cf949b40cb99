// A search may be closed with moves still made.
import { expect, test } from "vitest";
import { defineProblem, defineStrategy, solve } from "backtrail";
import { inBothLoops } from "./modes.ts";

/** Its last parcel comes after `initial`, and is changed by later moves. */
const parcels = () =>
  defineProblem({
    initial: () => ({ step: 0, parcel: null }),
    moves: (_, offer) => [2, 1].forEach((weight) => offer(weight)),
    apply(state, weight) {
      state.step++;
      if (state.parcel) state.parcel.weight += weight;
      else state.parcel = { weight };
    },
    isGoal: ({ step }) => step === 6,
    minimize: { score: ({ parcel }) => parcel.weight },
  });

function* visit(cursor, control) {
  if (cursor.isGoal()) return void control.report();
  for (const move of cursor.moves()) {
    if (!cursor.push(move)) continue;
    try {
      yield;
      yield* visit(cursor, control);
    } finally {
      cursor.pop();
    }
  }
}

inBothLoops(() => {
  test.each(["auto", "dfs", "beam", "anneal"])("%s goes on from a start", (strategy) => {
    const start = [2, 2, 1, 2, 2, 2];
    expect(solve(parcels(), null, { strategy, start }).cost).toBe(6);
    for (let nodes = 1; nodes < 12; nodes++)
      expect(solve(parcels(), null, { strategy, start, limit: { nodes } }).status).toBe("stopped");
  });

  test("a strategy may take its moves back in a finally", () => {
    const strategy = defineStrategy({ name: "recursion", search: visit });
    expect(solve(parcels(), null, { strategy }).cost).toBe(6);
    for (let nodes = 1; nodes < 12; nodes++)
      expect(solve(parcels(), null, { strategy, limit: { nodes } }).status).toBe("stopped");
  });
});
