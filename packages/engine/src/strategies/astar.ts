import { Frontier } from "../loops/frontier.ts";
import { hasBound } from "../model/model.ts";
import { Heap } from "../tables/heap.ts";
import type { StrategyDefinition } from "./definition.ts";

export const astar: StrategyDefinition = {
  name: "astar",
  refusal: (problem) =>
    problem.cyclic || hasBound(problem) ? undefined : "it needs a bound, or a cyclic problem",
  solve: (run, share) => new AStar(run, run.meter(share)),
};

/** A state that is reached again more cheaply gets a new record, and so is reopened. */
class AStar extends Frontier {
  readonly strategy = "astar";
  private readonly heap = new Heap(this.meter);

  hasNext(): boolean {
    const { heap, table } = this;
    while (heap.size > 0 && table.isRetired(heap.leastId)) heap.pop();
    const least = heap.leastKey;
    if (least > this.lower) this.lower = least;
    return least < this.incumbent.cutoff;
  }

  take(): number {
    return this.heap.pop();
  }

  put(id: number, cost: number, rest: number): void {
    // Among equals, the costliest so far is likely the nearest to a goal.
    this.heap.push(cost + rest, rest === -Infinity ? cost : -cost, id);
  }
}
