import { DepthFirstPass } from "../../loops/depth-first-pass.ts";
import { bitsLeftOf, fractionOf } from "../../loops/position.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import type { Meter } from "../../support/meter.ts";

/** More goals than one call of the loop can reach. */
export const NEVER = 2 ** 30;

/** A search that is one pass. */
export abstract class SinglePass implements Search {
  abstract readonly strategy: string;
  readonly pass: DepthFirstPass;
  protected readonly run: Run;
  protected readonly meter: Meter;

  constructor(run: Run, mode: number, meter: Meter) {
    this.run = run;
    this.meter = meter;
    this.pass = new DepthFirstPass(run, mode, meter);
  }

  abstract advance(quota: number): boolean;

  fraction(): number | undefined {
    return fractionOf(this.pass);
  }

  bitsLeft(): number {
    return bitsLeftOf(this.pass);
  }

  close(): void {
    this.pass.close();
  }
}

/** Advances a pass whose goals go to the incumbent. True once it has nothing more to find. */
export function improve(run: Run, pass: DepthFirstPass, quota: number): boolean {
  const { incumbent } = run;
  pass.onGoal ??= (moves, total): void => incumbent.record(pass.live, moves, total);
  const { cutoff } = incumbent;
  pass.setCutoffs(cutoff, cutoff);
  if (pass.advance(quota, 1) || incumbent.isSatisfied) return true;
  // A better solution may have left nothing worth a look.
  return incumbent.cutoff < cutoff && improve(run, pass, 0);
}
