import type { DepthFirstPass } from "../loops/depth-first-pass.ts";
import { MODE } from "../loops/mode.ts";
import type { Run } from "../model/run.ts";
import type { StrategyDefinition } from "./definition.ts";
import { Passes } from "./shared/passes.ts";

export const lds: StrategyDefinition = {
  name: "lds",
  isTraced: true,
  solve: (run) => new Lds(run),
};

/** Limited discrepancy search. A move's discrepancy is the number of its earlier siblings that were walked into. */
class Lds extends Passes {
  readonly strategy = "lds";
  private allowed = 0;

  constructor(run: Run) {
    super(run, MODE.limitsDiscrepancies, 1);
  }

  protected begin(pass: DepthFirstPass): void {
    pass.allowDiscrepancies(this.allowed);
  }

  protected end(pass: DepthFirstPass): boolean {
    this.allowed += Math.max(1, this.allowed >> 1);
    return !pass.wasCut;
  }
}
