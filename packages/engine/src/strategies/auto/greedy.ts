import { Frontier } from "../../loops/frontier.ts";
import { Halt } from "../../support/budget.ts";
import { Heap } from "../../tables/heap.ts";

/** What is still to come counts so many times the cost so far. */
const GREED = 3;

/** Weighted best-first search for a first solution of a cyclic problem, by the guide or else the bound. */
export class Greedy extends Frontier {
  readonly strategy = "astar";
  private readonly heap = new Heap(this.meter);

  hasNext(): boolean {
    const { heap, table } = this;
    if (this.incumbent.solutions.length > 0) throw new Halt("incomplete");
    while (heap.size > 0 && table.isRetired(heap.leastId)) heap.pop();
    return heap.size > 0;
  }

  take(): number {
    return this.heap.pop();
  }

  put(id: number, cost: number, rest: number): void {
    const { guide } = this.run.model.costs;
    const guess = guide ? guide(this.live.state, this.data) : rest;
    if (Number.isNaN(Number(guess))) throw this.badCost("guide", NaN);
    // Among equals, the newest goes first, which keeps to one way down.
    this.heap.push(cost + GREED * guess, -id, id);
  }
}
