import type { Run } from "../../model/run.ts";
import type { Member } from "./member.ts";

export type Prospect = "hopeful" | "doubtful" | "hopeless";

const FIRST_LOOK = 16;
/** Progress is compared over two spans of up to this many doublings of the work. */
const SPAN = 3;
/** By how many doublings of its work a proof may seem to overrun the limit, and be hopeful or doubtful. */
const [HOPEFUL_OVERRUN, DOUBTFUL_OVERRUN] = [2, 12];
/** A bound this close may jump the rest of the way at any time. */
const NEAR = 0.1;
/** With no limit, nothing is hopeless before so many nodes, or within so many doublings. */
const [LEAST_NODES, LEAST_DOUBLINGS] = [2 ** 18, 60];

/** Guesses whether a search will have its proof within the limit, from how it has come on so far. */
export class ProofProgress {
  /** The search's own nodes when it is next to be looked at. */
  nextLook = FIRST_LOOK;
  isDepthFirst = false;
  /** At each doubling: its bound, or for a depth-first search the logarithm of the part that is done. */
  private readonly levels: number[] = [];
  private readonly run: Run;
  private readonly member: Member;

  constructor(run: Run, member: Member) {
    this.run = run;
    this.member = member;
  }

  /** By how many doublings of its work the proof seems to overrun the limit. With none: how many it needs. */
  get overrun(): number {
    const { budget } = this.run;
    const { nodes, ms } = this.member;
    const room = budget.isTimed
      ? Math.max(0, budget.msLeft) / ms
      : (budget.maxNodes - budget.nodes) / nodes;
    return this.doublingsFor(this.gap) - (budget.isLimited ? Math.log2(1 + room) : 0);
  }

  private get gap(): number {
    return (this.isDepthFirst ? 0 : this.run.incumbent.toBeat) - (this.levels.at(-1) ?? NaN);
  }

  look(): void {
    const { nodes, search } = this.member;
    if (nodes < this.nextLook) return;
    this.nextLook *= 2;
    const bits = search!.bitsLeft?.();
    if (this.isDepthFirst !== (bits !== undefined)) this.levels.length = 0;
    this.isDepthFirst = bits !== undefined;
    this.levels.push(bits === undefined ? this.member.bound : -bits);
  }

  prospect(): Prospect {
    const { budget, incumbent } = this.run;
    const { overrun } = this;
    const isNear = !this.isDepthFirst && this.gap <= NEAR * Math.abs(incumbent.toBeat);
    if (!budget.isLimited) {
      const isFar = overrun > LEAST_DOUBLINGS && this.member.nodes >= LEAST_NODES;
      return isFar && !isNear ? "hopeless" : "hopeful";
    }
    if (overrun <= HOPEFUL_OVERRUN) return "hopeful";
    return overrun > DOUBTFUL_OVERRUN && !isNear ? "hopeless" : "doubtful";
  }

  /** NaN where there is no telling. Where progress has sped up, it is taken to go on doing so. */
  private doublingsFor(gap: number): number {
    const { levels } = this;
    const span = Math.min(SPAN, (levels.length - 1) >> 1);
    if (span < 1 || !Number.isFinite(gap)) return NaN;
    const [first, middle, last] = [2, 1, 0].map((back) => levels[levels.length - 1 - back * span]);
    const gain = last - middle;
    if (!(gain > 0)) return Infinity;
    const growth = Math.min(2 ** span, gain / Math.max(0, middle - first));
    // Any depth-first search gains about a bit with each doubling, in lumps. One with a table is steadier.
    const noise = !this.isDepthFirst
      ? 0
      : (this.member.search?.repeats?.() ?? 0) > 0
        ? 1.5 * span
        : 4 * span;
    if (!(growth > 1.01) || gain < noise) return (span * gap) / gain;
    return (span * Math.log(1 + (gap * (growth - 1)) / (gain * growth))) / Math.log(growth);
  }
}
