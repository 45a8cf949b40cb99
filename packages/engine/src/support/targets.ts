import type { Limit } from "../contract/options.ts";
import type { StopReason } from "../contract/results.ts";

/** The limits that go by the solutions found, and so only with `solve`. */
export const TARGETS = ["gap", "cost", "stallMs", "solutions"] as const;

/** The search runs this many times as long as it took to work out its bound. */
const BOUND_PAUSE = 20;

/** As members of a result: the gap, where there is a cost and a bound. */
export function gapOf(cost: number | undefined, bound: number | undefined): { gap?: number } {
  if (cost === undefined || bound === undefined || !Number.isFinite(cost - bound)) return {};
  return { gap: Math.abs(cost - bound) / (Math.max(Math.abs(cost), Math.abs(bound)) || 1) };
}

export function hasTargets(limit: Limit | undefined): limit is Limit {
  return limit !== undefined && TARGETS.some((name) => limit[name] !== undefined);
}

export function withoutTargets(limit: Limit): Limit {
  const rest = { ...limit };
  for (const name of TARGETS) delete rest[name];
  return rest;
}

/** Tells when a run's best solution is good enough. Costs and bounds are in the problem's own sign. */
export class Targets {
  /** A run under a limit on nodes repeats, so the clock must not say when these are looked at. */
  readonly mustRepeat: boolean;
  private readonly limit: Limit;
  private readonly sign: number;
  private readonly tolerance: number;
  private cost: number | undefined;
  private improvements = 0;
  private stallsAt = Infinity;
  private boundDueAt = 0;
  private met: StopReason | undefined;

  constructor(limit: Limit, sign: number, tolerance?: number) {
    this.mustRepeat = limit.nodes !== undefined && limit.stallMs === undefined;
    this.limit = limit;
    this.sign = sign;
    this.tolerance = tolerance ?? 1e-9 * Math.min(1, Math.abs(limit.cost ?? 0));
  }

  /** The first target that was met. It stays so. */
  get reason(): StopReason | undefined {
    if (this.stallsAt < Infinity && performance.now() >= this.stallsAt) this.met ??= "stall";
    return this.met;
  }

  /** Whether it has had all the solutions that were asked for. */
  get isFull(): boolean {
    return this.improvements >= (this.limit.solutions ?? Infinity);
  }

  /** Takes a better solution. One from an earlier sitting is not `isNew`. */
  noteCost(cost: number, isNew = true): void {
    const { limit, sign } = this;
    this.cost = cost;
    this.boundDueAt = 0;
    this.stallsAt = performance.now() + (limit.stallMs ?? Infinity);
    if (isNew) this.improvements++;
    if (limit.cost !== undefined && sign * (cost - limit.cost) <= this.tolerance)
      this.met ??= "cost";
    if (this.isFull) this.met ??= "solutions";
  }

  /** Asks for the bound only if it is of use, and seldom if that is slow. */
  watchBound(boundOf: () => number | undefined): void {
    const { cost, limit, sign } = this;
    if (limit.gap === undefined || cost === undefined || this.met) return;
    const begun = performance.now();
    if (begun < this.boundDueAt) return;
    const bound = boundOf();
    if (!this.mustRepeat) this.boundDueAt = begun + BOUND_PAUSE * (performance.now() - begun);
    if (bound === undefined) return;
    const { gap = Infinity } = gapOf(cost, sign * bound > sign * cost ? cost : bound);
    if (gap <= limit.gap) this.met = "gap";
  }
}
