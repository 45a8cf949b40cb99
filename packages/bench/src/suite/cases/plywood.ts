// Rectangles on sheets, by plain `solve` and by the heuristic that a user would write.
import { ok } from "node:assert/strict";
import { solve } from "backtrail";
import type { Case } from "../case.ts";
import { climb, makeParts, plywood, verified } from "../models/plywood.ts";

const MS = 3000;

export default [
  {
    kind: "figure",
    name: "plans: plywood on m.noOverlap2D, over MaxRects",
    unit: "times",
    target: { atMost: 1 },
    measure({ pick, size }) {
      const runs = pick([1], [1], [1, 2, 3]).map((seed) => {
        const parts = makeParts(pick(12, 50, 50), seed);
        const limit = size === "tiny" ? { nodes: 2000 } : { ms: MS };
        const { answer } = solve(plywood, parts, { limit, seed });
        ok(answer, "no plan was found");
        return {
          own: verified(parts, answer),
          baseline: verified(parts, climb(parts, limit.ms ?? 0)),
        };
      });
      const sheets = runs.map(({ own, baseline }) => `${own.toFixed(2)} to ${baseline.toFixed(2)}`);
      return {
        value: Math.max(...runs.map(({ own, baseline }) => own / baseline)),
        note: `the worst of these sheets, in 3 s each: ${sheets.join(", ")}`,
      };
    },
  },
] satisfies Case[];
