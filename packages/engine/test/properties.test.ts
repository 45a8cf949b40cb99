import fc from "fast-check";
import { expect, test } from "vitest";
import {
  best,
  count,
  createSearch,
  defineProblem,
  cursor,
  evaluate,
  sample,
  semirings,
  solutions,
  solve,
  UsageError,
} from "backtrail";
import { Parts, trace, WHOLE_TREE } from "#engine";
import { bruteForce, cases, pathProblem } from "./graphs.ts";
import { inBothLoops } from "./modes.ts";
import { replay } from "./optimisation.ts";

const STRATEGIES = ["auto", "dfs", "dp", "bfs", "astar", "idastar", "beam", "lds", "restarts"];
const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 0);
const EPSILON = 1e-6;

/** The documented table, written out again. */
function isAllowed({ objective, cyclic, bounded }, question, strategy) {
  if (question === "count" && cyclic) return false;
  if (question === "best" && objective === "none") return false;
  if (strategy === "auto" || strategy === "dfs") return true;
  if (strategy === "dp") return !cyclic;
  if (question !== "solve") return false;
  if (strategy === "bfs") return objective === "none";
  if (strategy === "astar" || strategy === "idastar")
    return cyclic || (bounded && objective !== "none");
  return true;
}

inBothLoops((loop) => {
  const forAll = (runs, check) =>
    fc.assert(
      fc.property(cases, fc.nat(1000), ([shape, graph], dice) => {
        const all = bruteForce(graph, shape.objective);
        const costs = all.map(({ cost }) => cost).sort((one, other) => shape.sign * (one - other));
        const isReal = ({ answer, cost }) =>
          all.some(
            (one) =>
              JSON.stringify(one.answer) === JSON.stringify(answer) &&
              Math.abs(one.cost - cost) < EPSILON,
          );
        const allowed = (question) =>
          STRATEGIES.filter((strategy) => isAllowed(shape, question, strategy));
        check({ shape, graph, problem: pathProblem(shape), all, costs, dice, isReal, allowed });
      }),
      { seed: SEED + loop.length, numRuns: runs * SCALE },
    );

  test("every allowed strategy finds the optimum", () =>
    forAll(200, ({ shape, graph, problem, all, costs, dice, isReal, allowed }) => {
      for (const strategy of allowed("solve")) {
        const result = solve(problem, graph, { strategy, seed: dice });
        const status = shape.objective === "none" ? "solved" : "optimal";
        expect(result.status, strategy).toBe(all.length > 0 ? status : "infeasible");
        if (all.length === 0) continue;
        expect(result.cost, strategy).toBeCloseTo(costs[0], 6);
        expect(isReal(result), strategy).toBe(true);
        if (strategy === "bfs")
          expect(result.moves.length).toBe(Math.min(...all.map(({ moves }) => moves.length)));
      }
    }));

  test("every other combination is refused, with a way that works", () =>
    forAll(20, ({ shape, graph, problem }) => {
      const questions = {
        solve,
        count,
        all: solutions,
        best: (...[p, g, options]) => best(p, g, 2, options),
      };
      for (const [question, ask] of Object.entries(questions)) {
        for (const strategy of STRATEGIES.filter((name) => !isAllowed(shape, question, name))) {
          expect(() => ask(problem, graph, { strategy })).toThrow(UsageError);
          expect(() => ask(problem, graph, { strategy })).toThrow(/cannot .*: .*; .*(dfs|solve)/);
        }
      }
    }));

  test("stopped at any node, the bound and the cost bracket the optimum", () =>
    forAll(80, ({ shape, graph, problem, costs, isReal, allowed }) => {
      const optimum = costs.length > 0 ? shape.sign * costs[0] : Infinity;
      for (const strategy of allowed("solve")) {
        const whole = solve(problem, graph, { strategy }).stats.nodes;
        for (let nodes = 0; nodes < whole; nodes += 1 + (nodes >> 2)) {
          const result = solve(problem, graph, { strategy, limit: { nodes } });
          expect([result.status, result.reason, result.stats.nodes], strategy).toEqual([
            "stopped",
            "nodes",
            nodes,
          ]);
          // Short of the best, idastar's way may go round a cycle, which brute force leaves out.
          if (result.answer && shape.cyclic && strategy === "idastar")
            expect(replay(problem, graph, result.moves), strategy).toBeCloseTo(result.cost, 6);
          else if (result.answer) expect(isReal(result), strategy).toBe(true);
          if (result.bound === undefined) continue;
          expect(shape.sign * result.bound, strategy).toBeLessThanOrEqual(optimum + EPSILON);
        }
      }
    }));

  test("short of memory, a run is right or says that it stopped", () =>
    forAll(60, ({ shape, graph, problem, all, costs, dice, allowed }) => {
      const limit = { memoryMb: (200 + dice * 6) / 2 ** 20 };
      for (const strategy of allowed("solve")) {
        const result = solve(problem, graph, { strategy, limit });
        if (result.status === "infeasible") expect(all, strategy).toEqual([]);
        else if (result.status !== "stopped")
          expect(result.cost, strategy).toBeCloseTo(costs[0], 6);
        else if (result.bound !== undefined && all.length > 0) {
          expect(shape.sign * result.bound, strategy).toBeLessThanOrEqual(
            shape.sign * costs[0] + EPSILON,
          );
        }
      }
      for (const strategy of allowed("count")) {
        const result = count(problem, graph, { strategy, limit });
        if (result.status === "complete") expect(result.count).toBe(BigInt(all.length));
        else expect(result.atLeast).toBeLessThanOrEqual(all.length);
      }
    }));

  test("stepping gives the result of one run", () =>
    forAll(60, ({ graph, problem, dice, allowed }) => {
      const timeless = (result) => ({ ...result, stats: result.stats.nodes });
      for (const [question, ask] of Object.entries({ solve, count })) {
        for (const strategy of allowed(question)) {
          const search = createSearch(problem, graph, { strategy, question });
          const size = 1 + (dice % 5);
          for (let steps = 1; !search.step(size); steps++) {
            expect(search.result).toMatchObject({
              reason: "paused",
              stats: { nodes: steps * size },
            });
          }
          expect(timeless(search.result), strategy).toEqual(
            timeless(ask(problem, graph, { strategy })),
          );
        }
      }
    }));

  test("betterThan is strict", () =>
    forAll(60, ({ shape, graph, problem, costs, allowed }) => {
      fc.pre(shape.objective !== "none" && costs.length > 0);
      for (const strategy of allowed("solve")) {
        expect(
          solve(problem, graph, { strategy, betterThan: costs[0], tolerance: 1e-9 }).status,
          strategy,
        ).toBe("none-better");
        const improved = [];
        const onImproved = ({ cost }) => improved.push(shape.sign * cost);
        const result = solve(problem, graph, {
          strategy,
          betterThan: costs[0] + shape.sign * 5,
          onImproved,
        });
        expect(result.cost, strategy).toBeCloseTo(costs[0], 6);
        expect(improved.at(-1)).toBe(shape.sign * result.cost);
        expect(
          improved.every(
            (cost, index) => cost < (improved[index - 1] ?? shape.sign * costs[0] + 5),
          ),
        ).toBe(true);
      }
    }));

  test("best gives the k best, each once", () =>
    forAll(100, ({ graph, problem, costs, dice, isReal, allowed }) => {
      const k = 1 + (dice % 12);
      for (const strategy of allowed("best")) {
        const found = best(problem, graph, k, { strategy }).solutions;
        expect(
          found.map(({ cost }) => cost),
          strategy,
        ).toEqual(costs.slice(0, k).map((cost) => expect.closeTo(cost, 6)));
        expect(found.every(isReal)).toBe(true);
        expect(new Set(found.map(({ moves }) => moves.join())).size).toBe(found.length);
      }
    }));

  test("solutions, count, sample and evaluate take in every solution", () =>
    forAll(100, ({ shape, graph, problem, all, dice, isReal, allowed }) => {
      for (const strategy of allowed("all")) {
        expect([...solutions(problem, graph, { strategy })].map(({ answer }) => answer)).toEqual(
          all.map(({ answer }) => answer),
        );
      }
      const samples = allowed("count").map((strategy) => {
        const options = { strategy, seed: dice };
        expect(count(problem, graph, options)).toMatchObject({
          status: "complete",
          count: BigInt(all.length),
        });
        expect(count(problem, graph, { strategy, atMost: 2 })).toMatchObject({
          status: all.length >= 2 ? "capped" : "complete",
          count: BigInt(Math.min(2, all.length)),
        });
        // Lists of words: a semiring whose product does not commute.
        const words = {
          zero: [],
          one: [""],
          plus: (left, right) => [...left, ...right],
          times: (left, right) => left.flatMap((start) => right.map((end) => start + end)),
          weight: (_, move) => [String(move & 3)],
          finalWeight: () => ["."],
        };
        expect(evaluate(problem, graph, words, options).value).toEqual(
          all.map(({ moves }) => `${moves.join("")}.`),
        );
        expect(
          evaluate(
            problem,
            graph,
            semirings.minPlus(() => 1),
            options,
          ).value,
        ).toBe(Math.min(...all.map(({ moves }) => moves.length)));
        const drawn = sample(problem, graph, 4, options);
        expect(drawn.status).toBe(all.length > 0 ? "complete" : "infeasible");
        expect(drawn.solutions?.every(isReal) ?? true).toBe(true);
        return drawn.solutions;
      });
      if (!shape.cyclic) expect(samples[1]).toEqual(samples[2]);
    }));

  test("a cursor walks the same tree", () =>
    forAll(40, ({ shape, graph, problem, all }) => {
      fc.pre(!shape.cyclic);
      const place = cursor(problem, graph);
      const found = [];
      const visit = () => {
        if (place.isGoal()) found.push([place.answer(), place.cost]);
        for (const move of place.moves()) {
          if (!place.push(move)) continue;
          visit();
          place.pop();
        }
      };
      visit();
      expect(found).toEqual(all.map(({ answer, cost }) => [answer, expect.closeTo(cost, 6)]));
    }));

  test("a trace shows each counted node once, in preorder", () =>
    forAll(30, ({ graph, problem, allowed }) => {
      for (const strategy of allowed("solve").filter(
        (name) => !["auto", "bfs", "astar", "beam"].includes(name),
      )) {
        const depths = [];
        const search = trace(problem, graph, { strategy }, ({ depth }) => depths.push(depth));
        search.step(Infinity);
        expect(depths.length, strategy).toBe(solve(problem, graph, { strategy }).stats.nodes);
        expect(depths.every((depth, index) => depth <= (depths[index - 1] ?? -1) + 1)).toBe(true);
      }
    }));

  test("however a tree is split and resumed, its parts make the whole", () =>
    forAll(100, ({ shape, graph, problem, all, costs, dice }) => {
      const random = fc.sample(fc.nat(5), { seed: dice, numRuns: 97 });
      let rolls = 0;
      const roll = () => random[rolls++ % random.length];
      for (const question of shape.cyclic ? ["solve", "all"] : ["solve", "all", "count"]) {
        const found = [];
        const parts = new Parts(problem, graph, question, {}, (solution) => found.push(solution));
        const pending = [WHOLE_TREE];
        let counted = 0;
        let nodes = 0;
        while (pending.length > 0) {
          const part = parts.open(pending.splice(roll() % pending.length, 1)[0]);
          while (!part.step(1 + roll())) {
            const choice = roll();
            if (choice < 3) pending.push(...[part.split() ?? []].flat());
            if (choice !== 5) continue;
            part.abandon();
            pending.push(part.remainder());
          }
          counted += part.count;
          nodes += part.nodes;
        }
        if (question === "count") {
          expect([counted, nodes]).toEqual([
            all.length,
            count(problem, graph, { strategy: "dfs" }).stats.nodes,
          ]);
        } else if (question === "all") {
          const names = (list) => list.map(({ answer }) => answer.moves.join()).sort();
          expect(names(found)).toEqual(names(all));
        } else
          expect(found.at(-1)?.cost).toEqual(
            all.length > 0 ? expect.closeTo(costs[0], 6) : undefined,
          );
      }
    }));
});

test("a right undo passes where a state comes back along a path", () => {
  const walk = defineProblem({
    initial: () => ({ at: 0 }),
    moves: ({ at }, offer) => [-1, 1].forEach((step) => at + step >= 0 && offer(step)),
    apply: (state, step) => void (state.at += step),
    undo: (state, step) => void (state.at -= step),
    isGoal: ({ at }) => at === 5,
    minimize: { cost: () => 1 },
    cyclic: true,
  });
  expect(solve(walk, null, { strategy: "dfs" }).cost).toBe(5);
});
