import fc from "fast-check";
import { expect, test } from "vitest";
import { truthOf } from "../fixtures/runs.ts";
import tree from "../fixtures/tree.ts";
import { WorkQueue, START } from "../scale/work-queue.ts";
import { loadProblem, signOf } from "../scale/problems.ts";
import { Board } from "./board.ts";
import { Searcher } from "./searcher.ts";

const inputs = fc.record({
  seed: fc.nat(1e6),
  depth: fc.nat(6),
  states: fc.constantFrom(11, 2 ** 24),
});
const jobs = fc.array(
  fc.record({
    searcher: fc.nat(2),
    nodes: fc.integer({ min: 1, max: 30 }),
    cuts: fc.nat(3),
    fate: fc.constantFrom("arrives", "arrives", "lost", "doubled"),
  }),
  { maxLength: 60 },
);

test.each([
  ["count", "dfs"],
  ["count", "lazy"],
  ["all", "lazy"],
  ["solve", "dfs"],
  ["solve", "keyed"],
  ["solve", "most"],
])("%s by %s is exact however jobs are cut, lost and doubled", async (question, name) => {
  const model = await loadProblem(tree, name);
  const sign = signOf(model);
  const property = fc.property(inputs, jobs, (input, plan) => {
    const truth = truthOf(input);
    const optimum = sign > 0 ? truth.least : truth.most;
    const work = new WorkQueue(sign, START);
    const board = new Board();
    const searchers = [0, 1, 2].map(
      () => new Searcher(model, input, { query: { question } }, board),
    );
    const listed = [];
    while (!work.isSettled) {
      const { searcher = 0, nodes = Infinity, cuts = 0, fate } = plan.shift() ?? {};
      const { loan, piece } = work.lend();
      board.cost = work.best?.cost;
      board.allowNodes(nodes);
      const report = [...searchers[searcher].search({ piece, stint: { ms: 1e6, cuts } })].at(-1);
      if (fate === "lost") work.recall(loan);
      if (work.record(loan, report)) listed.push(...report.solutions);
      if (fate === "doubled") expect(work.record(loan, report)).toBe(false);
      if (question === "solve" && optimum !== undefined && work.bound() !== undefined) {
        expect(sign * work.bound()).toBeLessThanOrEqual(sign * optimum);
      }
    }
    if (question === "solve") expect(work.best?.cost).toBe(optimum);
    else expect(work.count).toBe(truth.count);
    if (question === "all") expect(listed).toEqual(truth.solutions);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});
