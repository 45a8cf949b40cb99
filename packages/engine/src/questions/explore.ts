import { UsageError } from "../contract/errors.ts";
import type { ExploreOptions, ExploreResult } from "../contract/explore.ts";
import type { AnyProblem, NeedingNoInput, Problem } from "../contract/problem.ts";
import { Explorer } from "../graph/explorer.ts";
import { isDeadEnd } from "../model/dead-end.ts";
import type { AnySolution } from "../model/incumbent.ts";
import { learn, type Model } from "../model/model.ts";
import { prepareRun, Run } from "../model/run.ts";
import { Stepper } from "../model/stepper.ts";
import type { State } from "../state/layout.ts";
import { release } from "../state/source.ts";
import { Driver, type Standing } from "./driver.ts";
import { checkExploreOptions } from "./options.ts";
import { refuseOthers } from "./start.ts";

type AnyResult = ExploreResult<State, unknown, unknown>;

/**
 * Visits every state that can be reached, cheapest first, and knows the way to each and all the best
 * ways to a goal. Without an objective each move costs 1.
 *
 * @example
 * const map = explore(stairs, 10);
 * map.costTo({ left: 4 }); // 3
 * map.optimal?.count; // 1n
 */
export function explore<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer> & NoInfer<NeedingNoInput<Input>>,
): ExploreResult<State, Move, Answer>;
export function explore<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input: NoInfer<Input>,
  options?: ExploreOptions,
): ExploreResult<State, Move, Answer>;
export function explore<State, Data, Input, Move, Answer>(
  problem: Problem<State, Data, Input, Move, Answer>,
  input?: NoInfer<Input>,
  options: ExploreOptions = {},
): ExploreResult<State, Move, Answer> {
  learn(problem as AnyProblem);
  checkExploreOptions(options);
  const run = new Run(
    problem as AnyProblem,
    input,
    options,
    1,
    prepareRun(problem as AnyProblem, input, options, true),
  );
  if (run.model.problem.maximize) {
    throw new UsageError('explore goes cheapest first, so it needs "minimize" or no objective');
  }
  refuseOthers(run, "best", "explore");
  const begin = (): Explorer => new Explorer(run, options.maxCost ?? Infinity);
  const driver = new Driver(run, begin, (standing, explorer) => resultOf(run, standing, explorer));
  return driver.finish() as unknown as ExploreResult<State, Move, Answer>;
}

function resultOf(run: Run, { reason, report }: Standing, explorer: Explorer): AnyResult {
  const { model } = run;
  const { order, table } = explorer;
  const size = isDeadEnd(model.problem) ? 0 : explorer.size;
  model.checks = undefined;
  explorer.release();
  function* states(isOn?: Uint8Array): Generator<State, void> {
    for (let at = 0; at < size; at++) {
      if (!isOn || isOn[order[at]]) yield explorer.stateOf(order[at]);
    }
  }
  const ask = <Value>(state: State, read: (node: number) => Value): Value | undefined => {
    const node = size > 0 ? explorer.nodeOf(state) : -1;
    return node < 0 ? undefined : read(node);
  };
  const best = explorer.bestWays();
  return {
    ...(reason === undefined ? { status: "complete" } : { status: "stopped", reason }),
    size,
    states: () => states(),
    costTo: (state) => ask(state, (node) => table.cost(node)),
    pathTo: (state) => ask(state, (node) => explorer.wayTo(node)),
    optimal: best && {
      cost: best.cost,
      count: best.ways.count,
      states: () => states(best.ways.isOn),
      paths: () => solutionsAlong(model, explorer, best.ways.paths()),
    },
    ...report,
  };
}

function* solutionsAlong(
  model: Model,
  explorer: Explorer,
  paths: Iterable<ArrayLike<number>>,
): Generator<AnySolution, void> {
  const stepper = new Stepper(model, { undoes: false, packs: true });
  const solutionOf = (edges: ArrayLike<number>): AnySolution => {
    try {
      explorer.follow(stepper, edges);
      const solution = stepper.solution();
      return model.problem.minimize ? solution : { ...solution, cost: edges.length };
    } finally {
      release(model);
    }
  };
  try {
    for (const edges of paths) yield solutionOf(edges);
  } finally {
    stepper.close();
  }
}
