import { InputError, solve } from "backtrail";
import { explain } from "./explain.ts";
import { quickBound } from "./model/bounds.ts";
import { greedyPlan } from "./model/greedy.ts";
import { scaleOrder } from "./model/job.ts";
import { toPlan } from "./model/plan.ts";
import { type Order, orderSchema, type Plan } from "./order.ts";
import { FULL_EFFORT, polish } from "./polish/polish.ts";
import { problem } from "./problem.ts";

export const DEFAULT_LIMIT = { ms: 10_000 };

export interface CutStockResult extends Plan {
  /** How many bars in all. */
  count: number;
  /** False if the search ran out of its 10 s before it proved that no fewer will do. */
  optimal: boolean;
}

/**
 * Cuts the lengths from the fewest bars. Throws `InputError` if a piece fits no bar.
 * It blocks, and suits small orders: `run` the stock-cutting plugin for anything more.
 *
 * @example
 * cutStock([4, 3, 4, 1, 7, 8], 10).count; // 3
 */
export function cutStock(lengths: readonly number[], stockLength: number): CutStockResult {
  if (lengths.length === 0) return { count: 0, optimal: true, bars: [] };
  const order = checked(lengths, stockLength);
  const scaled = scaleOrder(order);
  const [job] = scaled.jobs;
  const bound = quickBound(job);
  const greedy = greedyPlan(job, bound);
  if (!greedy) throw new InputError(explain(order));

  const plan = toPlan(scaled, [polish(job, greedy, FULL_EFFORT)]);
  const count = plan.bars.reduce((sum, bar) => sum + bar.count, 0);
  if (count === bound) return { count, optimal: true, ...plan };
  const result = solve(problem, order, {
    strategy: "dfs",
    betterThan: count,
    limit: DEFAULT_LIMIT,
  });
  const { bars } = ("answer" in result && result.answer) || plan;
  return {
    count: bars.reduce((sum, bar) => sum + bar.count, 0),
    optimal: result.status !== "stopped",
    bars,
  };
}

function checked(lengths: readonly number[], stockLength: number): Order {
  const pieces = Array.from(lengths, (length) => ({ length }));
  const { data, error } = orderSchema.safeParse({ stock: [{ length: stockLength }], pieces });
  if (data) return data;
  const [{ path, message }] = error.issues;
  if (path[0] === "stock") throw new InputError(`stockLength ${message}`);
  if (path.length > 1) throw new InputError(`lengths[${String(path[1])}] ${message}`);
  throw new InputError(path.length === 1 ? `lengths ${message}` : message);
}
