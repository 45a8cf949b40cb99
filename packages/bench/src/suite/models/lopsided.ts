import { definePlugin, defineProblem } from "backtrail";

/** A tree of exactly `leaves` leaves. Each node gives 95% of them to one child, on either side. */
export default definePlugin<number, number[], number>({
  name: "lopsided",
  summary: "Walk a tree that no even split can share out",
  input: { "~standard": { validate: (value) => ({ value: Number(value) }) } },
  problem: defineProblem({
    initial: (leaves: number) => ({ leaves }),
    moves({ leaves }, offer) {
      const few = ((leaves / 20) | 0) + 1;
      const first = leaves & 1 ? few : leaves - few;
      offer(first);
      offer(leaves - first);
    },
    apply(state, leaves: number) {
      state.leaves = leaves;
    },
    isGoal: (state) => state.leaves === 1,
  }),
  verify(_leaves, sizes) {
    if (sizes.at(-1) !== 1) throw new Error("the path does not end in a leaf");
  },
});
