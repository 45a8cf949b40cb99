import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { count, solutions, solve } from "backtrail";
import { bruteForce, graphs, KINDS, pathProblem } from "./graphs.ts";
import { inBothLoops } from "./modes.ts";

const [graph] = fc
  .sample(graphs(), { seed: 1, numRuns: 400 })
  .sort((one, other) => bruteForce(other).length - bruteForce(one).length);
const all = bruteForce(graph);
const least = Math.min(...all.map(({ cost }) => cost));
const STYLES = {
  restored: {},
  undone: { undo: true },
  lazy: { lazy: true },
  "lazy and undone": { lazy: true, undo: true },
};

test("the graph is worth searching", () => expect(all.length).toBeGreaterThan(100));

inBothLoops((loop) => {
  describe.each(Object.keys(KINDS))("state of %s", (kind) => {
    test.each(Object.keys(STYLES))("%s", (style) => {
      const shape = { bounded: true, keyed: true };
      const problem = pathProblem({ kind, ...shape, ...STYLES[style] });
      const plainest = pathProblem(shape);
      for (const strategy of ["auto", "dfs", "dp", "astar", "idastar", "beam", "lds", "restarts"]) {
        const result = solve(problem, graph, { strategy });
        expect(result, strategy).toMatchObject({ status: "optimal", cost: least, stats: { loop } });
        // How a state is kept changes nothing about the search.
        const expected = solve(plainest, graph, { strategy });
        expect([result.answer, result.stats.nodes], strategy).toEqual([
          expected.answer,
          expected.stats.nodes,
        ]);
      }
      const fewest = solve(pathProblem({ kind, objective: "none", ...STYLES[style] }), graph, {
        strategy: "bfs",
      });
      expect(fewest.moves.length).toBe(Math.min(...all.map(({ moves }) => moves.length)));
      for (const strategy of ["dfs", "dp"]) {
        expect(count(problem, graph, { strategy }).count).toBe(BigInt(all.length));
        const listed = [...solutions(problem, graph, { strategy })];
        expect(listed.map(({ answer, cost }) => [answer, cost])).toEqual(
          all.map(({ answer, cost }) => [answer, cost]),
        );
      }
    });
  });
});
