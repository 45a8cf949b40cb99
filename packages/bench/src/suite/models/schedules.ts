import { defineProblem } from "backtrail";
import { idleMachines, type Workshop } from "../../baselines/schedules.ts";

export const schedules = defineProblem({
  initial: ({ machines }: Workshop) => ({ job: 0, machines: idleMachines(machines) }),
  moves({ job, machines }, offer, { durations, deadline }) {
    for (let index = 0; index < machines.length; index++) {
      if (machines[index].load + durations[job] <= deadline) offer(index);
    }
  },
  apply(state, index, { durations }) {
    const machine = state.machines[index];
    machine.load += durations[state.job];
    machine.jobs.push(state.job++);
  },
  isGoal: (state, { durations }) => state.job === durations.length,
});
