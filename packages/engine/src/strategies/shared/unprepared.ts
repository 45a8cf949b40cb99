import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import type { Exhaustive } from "../definition.ts";

/** Stands in for a strategy once a limit has ended `prepare`: each of its searches stops at once. */
export function unprepared(name: string): Exhaustive {
  const stop = (run: Run): Search<never> => ({
    strategy: name === "auto" ? "dfs" : name,
    advance() {
      run.budget.check();
      return false;
    },
    counted: () => 0n,
    close() {},
  });
  return { name, solve: stop, best: stop, count: stop, all: stop, sample: stop, evaluate: stop };
}
