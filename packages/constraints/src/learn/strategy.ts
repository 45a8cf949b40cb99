import { type Control, type Cursor, defineStrategy, ProblemError } from "backtrail";
import type { Prepared } from "../prepared.ts";
import type { Bounded, Decision } from "../tree.ts";
import { Search } from "./search.ts";

export const learn = /* @__PURE__ */ defineStrategy<Bounded, Decision, Prepared, "learn">({
  name: "learn",
  *search(cursor, control) {
    const { compiled, tree } = control.data;
    const sign = compiled.objective?.sign ?? 1;
    if (!tree.first) return "exhausted";
    const search = new Search(compiled, tree.order, tree.first, {
      found: (solution) => report(solution, cursor, control),
      toBeat: () => sign * control.toBeat,
      bounded: (least) => control.reportBound(sign * least),
      random: control.random,
      check: () => control.spend(0),
    });
    if (control.bestMoves?.every((move) => cursor.push(move as Decision)))
      search.adopt(cursor.state.lower);
    while (cursor.depth > 0) cursor.pop();
    for (const nodes of search.run()) {
      control.spend(nodes);
      yield;
    }
    return "exhausted";
  },
});

/** Walks the problem's own tree down to a solution, which so passes every rule a second time. */
function report(
  solution: Int32Array,
  cursor: Cursor<Bounded, Decision, unknown>,
  control: Control<Prepared>,
): void {
  while (!cursor.isGoal()) {
    const move = cursor.moves().find((offered) => control.data.tree.leadsTo(offered, solution));
    if (!move || !cursor.push(move)) {
      throw new ProblemError(
        "a solution did not hold when it was checked; does each m.test always give the same verdict?",
      );
    }
  }
  control.report();
  while (cursor.depth > 0) cursor.pop();
}
