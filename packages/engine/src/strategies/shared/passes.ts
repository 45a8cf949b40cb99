import { DepthFirstPass } from "../../loops/depth-first-pass.ts";
import { BOUNDED, KEYED, MODE } from "../../loops/mode.ts";
import { boundOf } from "../../loops/position.ts";
import { Path } from "../../loops/visited.ts";
import { objectiveOf } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import type { Meter } from "../../support/meter.ts";
import { improve } from "./single-pass.ts";

/** Walks the tree again and again, each time under a looser cutoff, until a pass leaves nothing out. */
export abstract class Passes implements Search {
  abstract readonly strategy: string;
  protected readonly run: Run;
  protected pass: DepthFirstPass | undefined;
  /** No solution still to be found is below this. */
  protected lower = -Infinity;
  /** The nodes of this pass, and how many it may have. */
  protected nodes = 0;
  protected allowance = Infinity;
  protected mode: number;
  private readonly share: number;

  constructor(run: Run, mode: number, share: number) {
    const { problem } = run.model;
    this.run = run;
    this.share = share;
    this.mode = mode | (objectiveOf(problem) ? BOUNDED : 0) | (problem.cyclic ? KEYED : 0);
  }

  protected abstract begin(pass: DepthFirstPass): void;

  /** After a pass that ended or ran out of its allowance. True if it left nothing out. */
  protected abstract end(pass: DepthFirstPass, isExhausted: boolean): boolean;

  advance(quota: number): boolean {
    const { run } = this;
    const pass = this.pass ?? this.start(run.meter(this.share));
    const before = run.budget.nodes;
    // The root goes first and alone, since its bound holds for every pass.
    const isRoot = this.nodes === 0;
    const isExhausted = improve(
      run,
      pass,
      isRoot ? 1 : Math.min(quota, this.allowance - this.nodes),
    );
    this.nodes += run.budget.nodes - before;
    if (isRoot && !isExhausted && this.mode & MODE.prunes)
      this.lower = Math.max(this.lower, boundOf(pass));
    if (isExhausted || this.nodes === this.allowance) {
      const isWhole = this.end(pass, isExhausted);
      this.close();
      if (isWhole) return true;
    }
    return run.incumbent.cutoff <= this.lower;
  }

  bound(): number {
    return this.lower;
  }

  close(): void {
    this.pass?.close();
    this.pass = undefined;
  }

  private start(meter: Meter): DepthFirstPass {
    const pass = (this.pass = new DepthFirstPass(this.run, this.mode, meter));
    if (this.mode & MODE.remembers) pass.visited = new Path(pass.live, meter);
    this.nodes = 0;
    this.begin(pass);
    return pass;
  }
}
