import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { solutions } from "backtrail";
import { graphs, KINDS, pathProblem } from "./graphs.ts";
import { inBothLoops } from "./modes.ts";

const page = readFileSync(new URL("../../../docs/internals.md", import.meta.url), "utf8");
const [, text] = /```js\n(.*?)\n```/s.exec(page);
// oxlint-disable-next-line typescript/no-implied-eval -- the manual's own text
const search = new Function(`return ${text}`)();

test("the manual's search is 15 lines", () => expect(text.split("\n")).toHaveLength(15));

inBothLoops(() => {
  test.each(Object.keys(KINDS))(
    "the tuned loop moves as the manual's search does, on %s",
    (kind) => {
      const model = pathProblem({ kind, objective: "none" });
      let made = [];
      const problem = {
        ...model,
        apply: (state, move, data) => (made.push(move), model.apply(state, move, data)),
      };
      const record = (run) => {
        made = [];
        return { paths: run(), made };
      };
      // The first run may begin again, as it learns the problem's ways.
      for (const graph of fc.sample(graphs(), { seed: 1, numRuns: 10 }))
        Array.from(solutions(problem, graph));
      fc.assert(
        fc.property(graphs(), (graph) => {
          const plain = record(() => {
            const paths = [];
            search(problem, graph, (path) => paths.push(path));
            return paths;
          });
          expect(record(() => Array.from(solutions(problem, graph), ({ moves }) => moves))).toEqual(
            plain,
          );
        }),
        { seed: 2, numRuns: 20 },
      );
    },
  );
});
