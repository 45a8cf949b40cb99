import { expect, test } from "vitest";
import { defineProblem, solve } from "backtrail";

const jobs = Array.from({ length: 30 }, (_, job) => 1 + ((job * job * 37) % 97));
const machinesOf = () => [1, 2, 3, 4].map((pace) => ({ pace, load: 0 }));

const loading = (initial, moveOf, machineOf) =>
  defineProblem({
    initial,
    moves: ({ machines, next }, offer) => machines.forEach((each) => offer(moveOf(each, next))),
    apply(state, move) {
      machineOf(move).load += machineOf(move).pace * jobs[state.next++];
    },
    isGoal: ({ next }) => next === jobs.length,
    minimize: { score: ({ machines }) => Math.max(...machines.map(({ load }) => load)) },
  });
const given = (machines) => ({ next: 0, machines });
const made = () => given(machinesOf());
const itself = (machine) => machine;
const wrapped = [(machine, job) => ({ job, machine }), ({ machine }) => machine];

const packing = defineProblem({
  initial: () => ({ next: 0, bins: [] }),
  moves({ next, bins }, offer) {
    offer("new");
    for (const bin of bins) if (bin.reduce((sum, job) => sum + job, jobs[next]) <= 150) offer(bin);
  },
  apply(state, bin) {
    if (bin === "new") state.bins.push([jobs[state.next++]]);
    else bin.push(jobs[state.next++]);
  },
  isGoal: ({ next }) => next === jobs.length,
  minimize: { score: ({ bins }) => bins.length },
});

test.each([
  ["an object of the input", loading(given, itself, itself)],
  ["an object of the input, in a record", loading(given, ...wrapped)],
  ["an object of the first state", loading(made, itself, itself)],
  ["an object of the first state, in a record", loading(made, ...wrapped)],
  ["a list that a move made", packing],
])("start follows moves that hold %s, which the search changes", (_, problem) => {
  const after = (options) => solve(problem, machinesOf(), { strategy: "dfs", ...options }).cost;
  const start = solve(problem, machinesOf(), { shuffle: true, limit: { nodes: 3000 } });
  const limit = { nodes: 2 * jobs.length + 2 };
  expect(after({ limit })).toBeGreaterThan(start.cost);
  expect(after({ limit, start })).toBe(start.cost);
});

test("anneal goes on where a move is a list that an earlier move made", () => {
  const least = Math.ceil(jobs.reduce((sum, job) => sum + job) / 150);
  const { cost } = solve(packing, undefined, { strategy: "anneal", limit: { nodes: 10_000 } });
  expect(cost).toBeLessThanOrEqual(1.5 * least);
});
