import type { Term } from "backtrail/constraints";
import { numbersIn, sum } from "../routes.ts";
import { ensure, type Family, isWithin, linesOf } from "./family.ts";

interface Project {
  activities: { duration: number; demands: number[]; successors: number[] }[];
  capacities: number[];
}

/** PSPLIB's activities follow one another and share renewable resources. Finish soonest. */
export const project: Family<Project, Term[]> = {
  read(text) {
    const rowsUnder = (heading: string): number[][] =>
      linesOf(text.split(heading)[1].split("*")[0])
        .filter((line) => /^\d/.test(line))
        .map(numbersIn);
    const precedences = rowsUnder("PRECEDENCE RELATIONS:");
    const activities = rowsUnder("REQUESTS/DURATIONS:").map(([, , duration, ...demands], at) => ({
      duration,
      demands,
      successors: precedences[at].slice(3).map((number) => number - 1),
    }));
    return { activities, capacities: rowsUnder("RESOURCEAVAILABILITIES:")[0] };
  },
  model(m, { activities, capacities }) {
    const starts = m.ints(activities.length, 0, sum(activities.map(({ duration }) => duration)));
    const ends = activities.map(({ duration }, at) => starts[at].plus(duration));
    activities.forEach(({ successors }, at) => {
      for (const later of successors) m.require(starts[later].ge(ends[at]));
    });
    capacities.forEach((capacity, resource) => {
      const tasks = activities.map(({ duration, demands }, at) => ({
        start: starts[at],
        duration,
        demand: demands[resource],
      }));
      m.require(m.cumulative(tasks, capacity));
    });
    m.minimize(m.max(ends));
    return starts;
  },
  verify({ activities, capacities }, starts) {
    const ends = activities.map(({ duration }, at) => starts[at] + duration);
    activities.forEach(({ successors }, at) => {
      ensure(isWithin(starts[at], 0), `activity ${at} has no proper start`);
      for (const later of successors)
        ensure(starts[later] >= ends[at], `activity ${later} starts before ${at} ends`);
    });
    for (const time of starts) {
      const running = activities.filter((_, at) => starts[at] <= time && time < ends[at]);
      capacities.forEach((capacity, resource) => {
        const load = sum(running.map(({ demands }) => demands[resource]));
        ensure(load <= capacity, `resource ${resource} is overused at ${time}`);
      });
    }
    return Math.max(...ends);
  },
};
