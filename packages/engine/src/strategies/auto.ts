import { declaresKey, hasBound, objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { Anneal, annealsUnasked } from "./anneal.ts";
import { Greedy } from "./auto/greedy.ts";
import { Interleaved } from "./auto/interleaved.ts";
import { PricingBeam } from "./beam/pricing.ts";
import { custom } from "./custom.ts";
import type { Exhaustive, StrategyDefinition } from "./definition.ts";
import { astar, beam, bfs, dfs, dp, idastar } from "./registry.ts";
import { Fallback } from "./shared/fallback.ts";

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
  // One that takes over skips what is listed, so both must go in one order.
  all: (run, sink) =>
    run.options.shuffle ? dfs.all(run, sink) : memoised(run, (strategy) => strategy.all(run, sink)),
  sample: (run, size) => memoised(run, (strategy) => strategy.sample(run, size)),
  evaluate: (run, algebra) => memoised(run, (strategy) => strategy.evaluate(run, algebra)),
};

/** `dp` for what declares a key, while memory lasts, and otherwise `dfs`. */
function memoised<Value>(run: Run, ask: (strategy: Exhaustive) => Search<Value>): Search<Value> {
  const { problem } = run.model;
  return declaresKey(problem) && !problem.cyclic ? new Fallback(ask(dp), () => ask(dfs)) : ask(dfs);
}

/** The shares of memory for the searches that run beside the main one. */
const SCOUT_SHARE = 1 / 4;
const MERGER_SHARE = 1 / 2;
const ANNEALER_SHARE = 1 / 16;

function solve(run: Run): Search {
  const { problem } = run.model;
  const own = problem.strategies?.find(({ name }) => name === problem.auto);
  if (own) return custom(own).solve(run);
  const either = (first: StrategyDefinition, second: StrategyDefinition, share = 1): Search =>
    new Fallback(first.solve(run, share), () => second.solve(run, share));
  if (!objectiveOf(problem)) return problem.cyclic ? either(bfs, dfs) : dfs.solve(run);
  const isKeyed = problem.cyclic === true || declaresKey(problem);
  const lean = problem.cyclic ? idastar : dfs;
  const annealer = (): Anneal => new Anneal(run, run.meter(ANNEALER_SHARE));
  const scout = (): Search => beam.solve(run, SCOUT_SHARE);
  const isRanked = hasBound(problem) || objectiveOf(problem)!.guide !== undefined;
  const opener = problem.cyclic ? (): Search => new Greedy(run, run.meter(SCOUT_SHARE)) : "scout";
  if (isKeyed && hasBound(problem))
    return new Interleaved(run, {
      prover: either(astar, lean, 1 - SCOUT_SHARE),
      scout,
      opener,
      annealer,
    });
  const keyed = problem.cyclic ? astar : problem.dominance ? beam : dp;
  const prover = isKeyed ? either(keyed, lean) : dfs.solve(run);
  if (run.observer || !annealsUnasked(problem)) return prover;
  // The searches that keep tables list every move, and lazy ones may be endless.
  const keepsTables = problem.lazyMoves === undefined;
  const pricer = (): Search => new PricingBeam(run, run.meter(SCOUT_SHARE));
  run.model.hasExactKeys = !isKeyed;
  return new Interleaved(run, {
    prover,
    merger:
      !isKeyed && keepsTables && !problem.undo
        ? () => (hasBound(problem) ? astar : dp).solve(run, MERGER_SHARE)
        : undefined,
    scout: !keepsTables || (isKeyed && keyed === beam) ? undefined : isRanked ? scout : pricer,
    isScoutPricing: !isRanked,
    // Without a limit, a first answer is of no use, and a small proof should not pay for one.
    opener: isRanked && keepsTables && (problem.cyclic || run.options.limit) ? opener : undefined,
    annealer,
  });
}
