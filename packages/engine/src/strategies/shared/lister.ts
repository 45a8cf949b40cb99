import { KEYED, MODE } from "../../loops/mode.ts";
import { DeadEnds, Path } from "../../loops/visited.ts";
import { objectiveOf } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import type { GoalSink } from "../../model/search.ts";
import { NEVER, SinglePass } from "./single-pass.ts";

/** Goes from goal to goal, in order. Under `dp` it remembers dead ends. */
export class Lister extends SinglePass {
  readonly strategy: "dfs" | "dp";
  private readonly deadEnds: DeadEnds | undefined;
  private readonly sink: GoalSink;

  constructor(run: Run, strategy: "dfs" | "dp", sink: GoalSink) {
    const { problem } = run.model;
    const remembers = strategy === "dp" ? KEYED | MODE.folds : problem.cyclic ? KEYED : 0;
    super(run, (objectiveOf(problem) ? MODE.sumsCosts : 0) | remembers, run.meter());
    this.strategy = strategy;
    this.sink = sink;
    const { pass, meter } = this;
    this.deadEnds = strategy === "dp" ? new DeadEnds(pass.live, meter) : undefined;
    if (remembers) pass.visited = this.deadEnds ?? new Path(pass.live, meter);
    pass.onGoal = (moves, total): void => sink.take(pass.live, moves, total);
  }

  advance(quota: number): boolean {
    const { pass, run, sink } = this;
    const isDone = pass.advance(quota, Math.min(sink.wanted - pass.found, NEVER) | 0);
    if (this.deadEnds) run.noteTable(this.deadEnds.table.size, this.meter);
    return isDone || sink.wanted === Infinity || run.incumbent.isSatisfied;
  }
}
