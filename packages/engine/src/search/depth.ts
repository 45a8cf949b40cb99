import type { Meter } from "../run/budget.ts";
import type { Run, Search, StrategyName } from "../run/context.ts";
import { declaresKey, objectiveOf } from "../run/model.ts";
import { DeadEnds, Path, Transpositions } from "./memory.ts";
import { boundOf, fractionOf } from "./position.ts";
import { MODE, SLOTS } from "./stack.ts";
import { Walk } from "./walk.ts";

export const KEYED = MODE.REMEMBERS | MODE.PACKS;
export const BOUNDED = MODE.PRICES | MODE.PRUNES;
/** More goals than one call of the loop can reach. */
export const NEVER = 2 ** 30;

/** A search that is one walk. */
export abstract class SingleWalk implements Search {
  abstract readonly strategy: StrategyName;
  readonly walk: Walk;
  protected readonly run: Run;
  protected readonly meter: Meter;

  constructor(run: Run, mode: number, meter: Meter) {
    this.run = run;
    this.meter = meter;
    this.walk = new Walk(run, mode, meter);
  }

  abstract advance(quota: number): boolean;

  fraction(): number | undefined {
    return fractionOf(this.walk);
  }

  close(): void {
    this.walk.close();
  }
}

/** Advances a walk whose goals go to the incumbent. True once it has nothing more to find. */
export function improve(run: Run, walk: Walk, quota: number): boolean {
  const { incumbent } = run;
  walk.onGoal ??= (moves, total): void => incumbent.record(walk.live, moves, total);
  const { cutoff } = incumbent;
  const { floats } = walk.stack;
  floats[SLOTS.CUTOFF] = floats[SLOTS.TO_BEAT] = cutoff;
  if (walk.advance(quota, 1) || incumbent.isSatisfied) return true;
  // A better solution may have left nothing worth a look.
  return incumbent.cutoff < cutoff && improve(run, walk, 0);
}

/** `dfs` for `solve` and `best`: branch and bound, where there is an objective. */
export class BranchAndBound extends SingleWalk {
  readonly strategy = "dfs";
  private readonly table: Transpositions | undefined;

  constructor(run: Run, meter: Meter, isSolve: boolean) {
    const { problem } = run.model;
    const remembers = problem.cyclic || (isSolve && declaresKey(problem));
    super(run, (objectiveOf(problem) ? BOUNDED : 0) | (remembers ? KEYED : 0), meter);
    const { live } = this.walk;
    this.table = remembers && isSolve ? new Transpositions(run, live, meter) : undefined;
    if (remembers) this.walk.memory = this.table ?? new Path(live, meter);
  }

  advance(quota: number): boolean {
    const isDone = improve(this.run, this.walk, quota);
    this.table?.note();
    return isDone;
  }

  bound(): number {
    return objectiveOf(this.run.model.problem) ? boundOf(this.walk) : -Infinity;
  }
}

/** `dfs` for `count`. */
export class Counter extends SingleWalk {
  readonly strategy = "dfs";
  private readonly atMost: number;

  constructor(run: Run, atMost: number) {
    super(run, 0, run.meter());
    this.atMost = atMost;
  }

  advance(quota: number): boolean {
    const { walk, atMost } = this;
    return walk.advance(quota, Math.min(atMost - walk.found, NEVER) | 0) || walk.found >= atMost;
  }

  counted(): bigint {
    return BigInt(this.walk.found);
  }
}

/** Goes from goal to goal, in order. Under `dp` it remembers dead ends. */
export class Lister extends SingleWalk {
  readonly strategy: "dfs" | "dp";
  /** The number, from 1, of the next goal to hand to the walk's `onGoal`. Default: each. */
  target: number | undefined;
  private readonly deadEnds: DeadEnds | undefined;

  constructor(run: Run, strategy: "dfs" | "dp") {
    const { problem } = run.model;
    const remembers = strategy === "dp" ? KEYED | MODE.FOLDS : problem.cyclic ? KEYED : 0;
    super(run, (objectiveOf(problem) ? MODE.PRICES : 0) | remembers, run.meter());
    this.strategy = strategy;
    const { walk, meter } = this;
    this.deadEnds = strategy === "dp" ? new DeadEnds(walk.live, meter) : undefined;
    if (remembers) walk.memory = this.deadEnds ?? new Path(walk.live, meter);
  }

  advance(quota: number): boolean {
    const { walk, run, target } = this;
    const isDone = walk.advance(
      quota,
      target === undefined ? 1 : Math.min(target - walk.found, NEVER) | 0,
    );
    if (this.deadEnds) run.noteTable(this.deadEnds.table.size, this.meter);
    return isDone || run.incumbent.isSatisfied;
  }
}
