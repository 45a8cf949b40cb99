import { UsageError } from "../contract/errors.ts";
import type { Strategy } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { Beam } from "../search/beam.ts";
import { BranchAndBound, Lister } from "../search/depth.ts";
import { DpOptimiser } from "../search/dp.ts";
import { BestFirst, Queue } from "../search/frontier.ts";
import { Deepening, Discrepancies, Restarts } from "../search/passes.ts";
import { Fallback, Team } from "./auto.ts";
import type { Run, Search, StrategyName } from "./context.ts";
import { declaresKey, hasBound, learn, objectiveOf } from "./model.ts";
import { questionRefusal, refusal, STRATEGIES, type Asked } from "./table.ts";

/** Throws, before any work is done, unless the strategy can answer the question. */
export function checkStrategy(
  problem: AnyProblem,
  question: Asked,
  strategy: Strategy = "auto",
): void {
  learn(problem);
  const verb = question === "all" ? "list all solutions" : `answer "${question}"`;
  const general = questionRefusal(problem, question);
  if (general !== undefined) throw new UsageError(`cannot ${verb}: ${general}`);
  const reason = strategy === "auto" ? undefined : refusal(problem, question, strategy);
  if (reason === undefined) return;
  const working = STRATEGIES.filter((name) => refusal(problem, question, name) === undefined);
  throw new UsageError(
    `"${strategy}" cannot ${verb} here: ${reason}; use ${working.join(", ")} or auto`,
  );
}

/** For the questions that take in every solution, `auto` memoises what declares a key. */
function exhaustiveStrategy({ options, model }: Run): "dfs" | "dp" {
  const { strategy = "auto" } = options;
  if (strategy !== "auto") return strategy as "dfs" | "dp";
  return declaresKey(model.problem) && !model.problem.cyclic ? "dp" : "dfs";
}

export function planExhaustive<Kind extends Search>(
  run: Run,
  make: (strategy: "dfs" | "dp") => Kind,
): { search: Search; current: () => Kind } {
  const strategy = exhaustiveStrategy(run);
  const first = make(strategy);
  if (strategy === "dfs" || run.options.strategy === "dp")
    return { search: first, current: () => first };
  const search = new Fallback(first, () => make("dfs"));
  return { search, current: () => search.current };
}

export function planBest(run: Run): Search {
  const { problem } = run.model;
  const { strategy = "auto" } = run.options;
  const dfs = (): Search => new BranchAndBound(run, run.meter(), false);
  if (strategy === "dp") return new DpOptimiser(run, run.meter());
  if (strategy === "dfs" || hasBound(problem) || exhaustiveStrategy(run) === "dfs") return dfs();
  return new Fallback<Search>(new DpOptimiser(run, run.meter()), () => {
    run.incumbent.reset();
    return dfs();
  });
}

function solver(run: Run, strategy: StrategyName, share = 1): Search {
  switch (strategy) {
    case "dfs":
      return new BranchAndBound(run, run.meter(share), true);
    case "dp":
      return objectiveOf(run.model.problem)
        ? new DpOptimiser(run, run.meter(share))
        : firstOfDp(run);
    case "bfs":
      return new Queue(run, run.meter(share));
    case "astar":
      return new BestFirst(run, run.meter(share));
    case "idastar":
      return new Deepening(run, share);
    case "beam":
      return new Beam(run, run.meter(share));
    case "lds":
      return new Discrepancies(run);
    case "restarts":
      return new Restarts(run);
  }
}

function firstOfDp(run: Run): Search {
  const lister = new Lister(run, "dp");
  lister.walk.onGoal = (moves, total): void => run.incumbent.record(lister.walk.live, moves, total);
  return lister;
}

/** The share of memory for the beam that scouts beside the main search. */
const SCOUT_SHARE = 1 / 4;

export function planSolve(run: Run): Search {
  const { problem } = run.model;
  const { strategy = "auto" } = run.options;
  if (strategy !== "auto") return solver(run, strategy);
  const either = (first: StrategyName, second: StrategyName, share = 1): Search =>
    new Fallback(solver(run, first, share), () => solver(run, second, share));
  if (!objectiveOf(problem)) return problem.cyclic ? either("bfs", "dfs") : solver(run, "dfs");
  if (!problem.cyclic && !declaresKey(problem)) return solver(run, "dfs");
  const lean = problem.cyclic ? "idastar" : "dfs";
  if (hasBound(problem)) {
    return new Team(run, either("astar", lean, 1 - SCOUT_SHARE), solver(run, "beam", SCOUT_SHARE));
  }
  return either(problem.cyclic ? "astar" : problem.dominance ? "beam" : "dp", lean);
}
