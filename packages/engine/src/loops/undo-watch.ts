import type { Run } from "../model/run.ts";
import { UndoCheck } from "../model/undo.ts";
import type { Live } from "../state/live.ts";

/** A look is made at once, when the nodes since the last pay for it, or ever more seldom. */
export type Urgency = "now" | "earned" | "routine";

const EAGER_GOALS = 32;

/** When to look at `undo` in a pass. A look costs as much as the path is long and the state is large. */
export class UndoWatch {
  private lookedAt: number;
  private goals = 0;
  private readonly run: Run;
  private readonly check: UndoCheck;

  constructor(run: Run, live: Live) {
    this.run = run;
    this.check = new UndoCheck(run.model, live);
    this.lookedAt = run.budget.nodes;
  }

  isDue(urgency: Urgency, depth: number): boolean {
    const { budget } = this.run;
    const pause =
      16 * (depth + this.check.size) + 64 + (urgency === "routine" ? budget.nodes / 4 : 0);
    return urgency === "now" || budget.nodes - this.lookedAt > pause;
  }

  atGoal(moves: unknown[]): void {
    if (this.isDue(this.goals++ < EAGER_GOALS ? "earned" : "routine", moves.length))
      this.confirm(moves);
  }

  confirm(moves: unknown[], needsOrder = false): void {
    this.lookedAt = this.run.budget.nodes;
    this.check.confirm(moves, needsOrder);
  }
}
