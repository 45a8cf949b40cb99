import type { Plan } from "./plan.ts";

/**
 * A guess at the shape of a model's costs, fitted to what replays have shown. It tells most bad edits
 * from the few good ones at a small part of the price of a replay. No result rests on it.
 */
export interface Forecast {
  /** False once the model has turned out to have another shape. */
  readonly holds: boolean;
  /** Learns from all that is on offer to the walker, which has made the first `at` of these moves. */
  observe(ids: readonly number[], at: number): void;
  /** Hears that the move at `at` was not on offer. */
  miss(ids: readonly number[], at: number): void;
  /** What the edit will add to the total: Infinity if it will be blocked, -Infinity if there is no telling. */
  rise(plan: Plan): number;
}
