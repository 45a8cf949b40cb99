import type { DepthFirstPass } from "../loops/depth-first-pass.ts";
import { MODE } from "../loops/mode.ts";
import { levelsOf } from "../loops/position.ts";
import type { Run } from "../model/run.ts";
import { Random } from "../support/random.ts";
import type { StrategyDefinition } from "./definition.ts";
import { Passes } from "./shared/passes.ts";

export const restarts: StrategyDefinition = {
  name: "restarts",
  isTraced: true,
  isSeeded: true,
  solve: (run) => new Restarts(run),
};

/** The `index`th term, from 1, of 1 1 2 1 1 2 4 1 1 2 … */
function luby(index: number): number {
  const power = 2 ** Math.floor(Math.log2(index + 1));
  return power === index + 1 ? power / 2 : luby(index - power + 1);
}

const LEAST_RESTART_NODES = 256;

/** The first pass keeps the problem's order of moves; later ones stray from it. */
class Restarts extends Passes {
  readonly strategy = "restarts";
  private readonly random: Random;
  private passes = 0;
  private unit = LEAST_RESTART_NODES;

  constructor(run: Run) {
    super(run, MODE.shuffles, 1);
    this.random = new Random(run.options.seed ?? 0);
  }

  protected begin(pass: DepthFirstPass): void {
    const { random } = this;
    this.allowance = this.unit * luby(++this.passes);
    // How far a good order should be trusted is unknown, so each pass draws its own rate.
    const rate = this.run.options.shuffle
      ? 1
      : this.passes === 1
        ? 0
        : 2 ** -(random.fraction() * 4);
    pass.shuffle = (start, end): void => {
      for (let at = start; at < end - 1; at++) {
        if (random.fraction() < rate)
          pass.swapMoves(at, at + Math.floor(random.fraction() * (end - at)));
      }
    };
  }

  protected end(pass: DepthFirstPass, isExhausted: boolean): boolean {
    // A pass must be long enough to get to the bottom of the tree.
    if (!isExhausted) this.unit = Math.max(this.unit, levelsOf(pass).length * 4);
    return isExhausted;
  }
}
