import { Frontier } from "../loops/frontier.ts";
import { objectiveOf } from "../model/model.ts";
import type { StrategyDefinition } from "./definition.ts";

export const bfs: StrategyDefinition = {
  name: "bfs",
  refusal: (problem) =>
    objectiveOf(problem) && "it finds the fewest moves, and ignores the objective",
  solve: (run, share) => new Bfs(run, run.meter(share)),
};

/** Records are made in the order of their depth, so the table is the queue. */
class Bfs extends Frontier {
  readonly strategy = "bfs";
  private head = 0;

  hasNext(): boolean {
    const { table } = this;
    while (this.head < table.size && table.isRetired(this.head)) this.head++;
    return this.head < table.size && !this.incumbent.isSatisfied;
  }

  take(): number {
    return this.head++;
  }

  put(): void {}
}
