import { declaresKey, hasBound, objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { custom } from "./custom.ts";
import type { Exhaustive, StrategyDefinition } from "./definition.ts";
import { astar, beam, bfs, dfs, dp, idastar } from "./registry.ts";
import { Fallback } from "./shared/fallback.ts";
import { Interleaved } from "./shared/interleaved.ts";

export const auto: Exhaustive = {
  name: "auto",
  solve,
  best(run) {
    if (hasBound(run.model.problem)) return dfs.best(run);
    return memoised(run, (strategy) => {
      run.incumbent.reset();
      return strategy.best(run);
    });
  },
  count: (run, atMost) => memoised(run, (strategy) => strategy.count(run, atMost)),
  all: (run, sink) => memoised(run, (strategy) => strategy.all(run, sink)),
  sample: (run, size) => memoised(run, (strategy) => strategy.sample(run, size)),
  evaluate: (run, algebra) => memoised(run, (strategy) => strategy.evaluate(run, algebra)),
};

/** `dp` for what declares a key, while memory lasts, and otherwise `dfs`. */
function memoised<Value>(run: Run, ask: (strategy: Exhaustive) => Search<Value>): Search<Value> {
  const { problem } = run.model;
  return declaresKey(problem) && !problem.cyclic ? new Fallback(ask(dp), () => ask(dfs)) : ask(dfs);
}

/** The share of memory for the beam that scouts beside the main search. */
const SCOUT_SHARE = 1 / 4;

function solve(run: Run): Search {
  const { problem } = run.model;
  const own = problem.strategies?.find(({ name }) => name === problem.auto);
  if (own) return custom(own).solve(run);
  const either = (first: StrategyDefinition, second: StrategyDefinition, share = 1): Search =>
    new Fallback(first.solve(run, share), () => second.solve(run, share));
  if (!objectiveOf(problem)) return problem.cyclic ? either(bfs, dfs) : dfs.solve(run);
  if (!problem.cyclic && !declaresKey(problem)) return dfs.solve(run);
  const lean = problem.cyclic ? idastar : dfs;
  if (hasBound(problem)) {
    return new Interleaved(run, either(astar, lean, 1 - SCOUT_SHARE), beam.solve(run, SCOUT_SHARE));
  }
  return either(problem.cyclic ? astar : problem.dominance ? beam : dp, lean);
}
