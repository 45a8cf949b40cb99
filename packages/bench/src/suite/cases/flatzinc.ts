import { join } from "node:path";
import type { Case } from "../case.ts";
import { attempt, isSettled, readRows, type Status } from "../minizinc.ts";

/** A checkout of MiniZinc/minizinc-benchmarks. */
const benchmarks = process.env.MINIZINC_BENCHMARKS;

const tally = (statuses: Status[]): string =>
  `${statuses.filter(isSettled).length} settled and ${statuses.filter((status) => status !== "none").length} answered`;

export default [
  {
    kind: "figure",
    name: "flatzinc: MiniZinc's benchmarks",
    unit: "settled",
    target: { atLeast: 60 },
    skip: ({ data }) => (data && benchmarks ? undefined : "needs --data and MINIZINC_BENCHMARKS"),
    measure({ data, root, pick }) {
      const rows = readRows(join(data!, "minizinc/gecode.tsv"), benchmarks!).slice(
        0,
        pick(2, 4, Infinity),
      );
      const statuses = rows.map((row) => attempt(row, root, pick(1000, 2000, 10_000)).status);
      const gecode = tally(rows.map(({ status }) => status));
      return {
        value: statuses.filter(isSettled).length,
        note: `of ${rows.length}: ${tally(statuses)}; Gecode: ${gecode}`,
      };
    },
  },
] satisfies Case[];
