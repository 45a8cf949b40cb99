// OR-Library's generalised assignment and set covering. Pay least.
import type { Rule, Term } from "backtrail/constraints";
import { range } from "../../../shared/seeded.ts";
import { numbersIn, sum } from "../routes.ts";
import { ensure, type Family, isWithin } from "./family.ts";

/** Gives the next so many numbers of the text at each call. */
function numberReader(text: string): (count: number) => number[] {
  const numbers = numbersIn(text);
  return (count) => numbers.splice(0, count);
}

interface Agents {
  jobs: number;
  /** By agent, and then by job. */
  costs: number[][];
  sizes: number[][];
  capacities: number[];
}

/** Each job goes to one agent, within the agents' capacities. */
export const assignment: Family<Agents, Term[]> = {
  read(text) {
    const take = numberReader(text);
    const [agents, jobs] = take(2);
    const costs = range(agents).map(() => take(jobs));
    const sizes = range(agents).map(() => take(jobs));
    return { jobs, costs, sizes, capacities: take(agents) };
  },
  model(m, { jobs, costs, sizes, capacities }) {
    const agentOf = m.ints(jobs, 0, capacities.length - 1);
    capacities.forEach((capacity, agent) => {
      const isGiven = agentOf.map((one) => one.eq(agent));
      m.require(m.sum(isGiven, sizes[agent]).le(capacity));
    });
    const costsOf = (job: number): number[] => costs.map((row) => row[job]);
    m.minimize(m.sum(agentOf.map((agent, job) => m.element(costsOf(job), agent))));
    return agentOf;
  },
  verify({ jobs, costs, sizes, capacities }, agentOf) {
    const left = [...capacities];
    for (const job of range(jobs)) {
      const agent = agentOf[job];
      ensure(isWithin(agent, 0, capacities.length - 1), `job ${job} has no agent`);
      ensure((left[agent] -= sizes[agent][job]) >= 0, `agent ${agent} is overloaded`);
    }
    return sum(range(jobs).map((job) => costs[agentOf[job]][job]));
  },
};

/** Columns are picked so that each row has at least one of its own. */
export const covering: Family<{ costs: number[]; rows: number[][] }, Rule[]> = {
  read(text) {
    const take = numberReader(text);
    const [height, width] = take(2);
    const costs = take(width);
    return { costs, rows: range(height).map(() => take(take(1)[0]).map((column) => column - 1)) };
  },
  model(m, { costs, rows }) {
    const picked = costs.map(() => m.bool());
    for (const columns of rows) m.require(m.or(columns.map((column) => picked[column])));
    m.minimize(m.sum(picked, costs));
    return picked;
  },
  verify({ costs, rows }, picked) {
    for (const [row, columns] of rows.entries())
      ensure(
        columns.some((column) => picked[column]),
        `row ${row} is not covered`,
      );
    return sum(costs.filter((_, column) => picked[column]));
  },
};
