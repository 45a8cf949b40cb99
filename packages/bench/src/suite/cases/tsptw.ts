import { defineProblem, solve, type SolveResult } from "backtrail";
import { problem } from "backtrail/problems/tsptw";
import { solveTsptw, type TsptwTables } from "../../baselines/tsptw.ts";
import { formatWhole } from "../../shared/format.ts";
import { optimumOf } from "../answers.ts";
import type { Case, Context } from "../case.ts";
import { scatterCustomers } from "../models/time-windows.ts";
import { warmUp } from "../warm-up.ts";

interface Instance {
  note: string;
  tables: TsptwTables;
  search(): SolveResult<unknown, unknown>;
}

/** Both sides share the tables, so building them is left out: it would hide the search's time. */
function instance({ pick }: Context): Instance {
  const [customers, width, seed] = pick([12, 60, 1], [150, 70, 1], [150, 75, 1]);
  const tables = problem.prepare?.(scatterCustomers(customers, width, seed));
  if (!tables) throw new Error("the problem has no tables");
  const prepared = defineProblem({ ...problem, prepare: (ready: TsptwTables) => ready });
  return {
    note: `${customers} customers, windows of ${width}`,
    tables,
    search: () => solve(prepared, tables, { strategy: "astar" }),
  };
}

export default [
  {
    kind: "ratio",
    name: "tsptw: astar",
    against: "hand-written A*",
    target: { atMost: 1.5 },
    mean: "flat",
    setup(context) {
      warmUp();
      const { note, tables, search } = instance(context);
      return { note, subject: () => optimumOf(search()), baseline: () => solveTsptw(tables).cost };
    },
  },
  {
    kind: "figure",
    name: "tsptw: astar's memory beyond the packed state",
    unit: "bytes a state",
    target: { atMost: 45 },
    measure(context) {
      const { note, tables, search } = instance(context);
      const result = search();
      if (optimumOf(result) !== solveTsptw(tables).cost) throw new Error("the optima differ");
      const { bytes, states } = result.stats;
      if (bytes === undefined || !states) throw new Error("the search reports no memory");
      const { unvisited, ...scalars } = problem.initial(tables);
      const packed = unvisited.byteLength + 4 * Object.keys(scalars).length;
      return {
        value: bytes / states - packed,
        note: `${note}: ${formatWhole(states)} states of ${packed} bytes`,
      };
    },
  },
] satisfies Case[];
