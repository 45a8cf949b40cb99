import type { Formula } from "../../core/formula.ts";
import { type Piece, type Values, valuesOf } from "./pieces.ts";
import type { Probe } from "./probe.ts";

/** What the model makes of a packing: its objective, and the rules that tie pieces to one another. */
export class Appraisal {
  readonly probe: Probe;
  readonly hasTies: boolean;
  private readonly objective: Formula;
  /** The objective's variables that are no piece's, such as a height that all must be below. They rest at their highest. */
  private readonly highest: Values;

  constructor(probe: Probe, objective: Formula, bounds: readonly number[], hasTies: boolean) {
    this.probe = probe;
    this.objective = objective;
    this.highest = bounds.map((view) => [view, probe.domainOf(view).max]);
    this.hasTies = hasTies;
    probe.set(this.highest);
  }

  /** Infinity if these break a rule. */
  costOf(values: Values): number {
    const { probe, highest } = this;
    if (probe.set(values) > 0) return Infinity;
    for (const [view] of highest.toReversed()) probe.stretch(view, "max");
    const cost = probe.valueOf(this.objective);
    probe.set(highest);
    return cost;
  }

  /** What it costs to leave a piece out, if it may be. */
  priceOf({ poses, absence }: Piece): number | undefined {
    const pose = poses.find(Boolean)?.[0];
    if (!absence || !pose) return absence && 0;
    const [placed, absent] = [valuesOf(pose, pose.minX, pose.minY), absence].map((values) => {
      this.probe.set(values);
      return this.probe.valueOf(this.objective);
    });
    return Math.max(0, absent - placed);
  }
}
