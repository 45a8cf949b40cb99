import { ProblemError } from "../contract/errors.ts";
import type { Options } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { StopReason } from "../contract/results.ts";
import { BranchAndBound, Counter, Lister, type SingleWalk } from "../search/depth.ts";
import { levelsOf } from "../search/position.ts";
import { SLOTS } from "../search/stack.ts";
import type { Run, Search } from "./context.ts";
import { solutionAt, type AnySolution } from "./incumbent.ts";
import { Job, type Standing } from "./job.ts";
import { startRun } from "./jobs.ts";
import { planSolve } from "./plan.ts";

/**
 * A part of a depth-first tree: the node that `path`'s move indexes lead to, all below it, and at
 * each depth from `floor` on, all that comes after the path. The last index may be past the end.
 */
export interface Subproblem {
  path: number[];
  floor: number;
}

export const WHOLE_TREE: Subproblem = { path: [], floor: 0 };

/** Work on one subproblem. Its figures are its own, and leave out the walk down to it. */
export interface Part {
  /** Goes on for at most this many nodes, and until about this `performance.now()`. True once ended. */
  step(nodes: number, until?: number): boolean;
  /** The limit that ended it, if one did. */
  readonly stopped: StopReason | undefined;
  readonly nodes: number;
  /** For `count` and `all`. */
  readonly count: number;
  /** Nothing that is left is better than this, in the problem's own sign. */
  readonly bound: number | undefined;
  /** For an estimate of progress: how much of the whole tree comes before the present node. */
  readonly fraction: number | undefined;
  /** What is left, or `undefined` if nothing is. With `count` it is a checkpoint. */
  remainder(): Subproblem | undefined;
  /** Gives up the largest part that it can, if there is one just now. */
  split(): Subproblem | undefined;
  /** For a part that is dropped before it has ended. */
  abandon(): void;
}

/** A depth-first search that first walks down to its subproblem. */
class Descent implements Search {
  readonly strategy = "dfs";
  private start: Subproblem | undefined;
  private readonly run: Run;
  private readonly search: SingleWalk & Pick<Search, "bound">;

  constructor(run: Run, search: SingleWalk, start: Subproblem) {
    this.run = run;
    this.search = search;
    this.start = start.path.length > 0 ? start : undefined;
  }

  advance(quota: number): boolean {
    if (!this.start) return this.search.advance(quota);
    const { budget } = this.run;
    const { nodes } = budget;
    try {
      return this.descend(this.start);
    } finally {
      budget.nodes = nodes;
    }
  }

  bound(): number {
    return this.start ? -Infinity : (this.search.bound?.() ?? -Infinity);
  }

  close(): void {
    this.search.close();
  }

  remainder(): Subproblem {
    const { walk } = this.search;
    if (this.start) return this.start;
    const levels = levelsOf(walk).slice(1);
    const path = levels.map(({ taken }, depth) =>
      depth === levels.length - 1 ? taken : taken - 1,
    );
    const floor = walk.stack.words[SLOTS.FLOOR];
    return {
      path,
      floor: Math.max(
        0,
        levels.findIndex(({ frame }) => frame === floor),
      ),
    };
  }

  split(): Subproblem | undefined {
    const { walk } = this.search;
    if (this.start) return undefined;
    const { words } = walk.stack;
    const levels = levelsOf(walk).slice(1);
    const floor = levels.findIndex(
      ({ frame, taken, moves }) => frame >= words[SLOTS.FLOOR] && taken < moves,
    );
    if (floor < 0 || floor === levels.length - 1) return undefined;
    words[SLOTS.FLOOR] = levels[floor + 1].frame;
    const path = levels
      .slice(0, floor + 1)
      .map(({ taken }, depth) => (depth === floor ? taken : taken - 1));
    return { path, floor };
  }

  /** A search may spend a call on its tables instead. */
  private visitOne(): boolean {
    const { budget } = this.run;
    for (const before = budget.nodes; budget.nodes === before;)
      if (this.search.advance(1)) return true;
    return false;
  }

  private descend({ path, floor }: Subproblem): boolean {
    const { search } = this;
    const { walk } = search;
    for (const index of path) {
      const { found, frame } = walk;
      const hasMove = walk.next < walk.frame;
      const isDone = hasMove && this.visitOne();
      const isOpen = hasMove && !isDone && walk.frame > frame;
      // Only a better solution, found since, can have closed a node that was open.
      if (!isOpen && (!hasMove || walk.found > found || !(search instanceof BranchAndBound))) {
        throw new ProblemError(
          "a path of moves cannot be replayed: the problem is not deterministic, or has changed",
        );
      }
      if (isDone) return true;
      if (!isOpen) break;
      walk.skip(index);
    }
    this.start = undefined;
    const lowest = levelsOf(walk)[floor + 1];
    if (lowest) walk.stack.words[SLOTS.FLOOR] = lowest.frame;
    return !lowest;
  }
}

/** One problem and input, prepared once, whose subproblems are searched one after another. */
export class Parts {
  private job: Job<Standing> | undefined;
  private readonly run: Run;
  private readonly question: "solve" | "count" | "all";
  private readonly onSolution: (solution: AnySolution) => void;

  /** `onSolution` gets each solution of `all`, and each improvement of `solve`; `step` then returns. */
  constructor(
    problem: AnyProblem,
    input: unknown,
    question: "solve" | "count" | "all",
    options: Omit<Options, "onImproved">,
    onSolution: (solution: AnySolution) => void = () => {},
  ) {
    this.question = question;
    this.onSolution = (solution): void => {
      onSolution(solution);
      this.job?.interrupt();
    };
    const improves = question === "solve" && { onImproved: this.onSolution };
    this.run = startRun(problem, input, question, { ...options, ...improves });
  }

  /** Tells the search of a solution that was found elsewhere. Call it between steps. */
  tighten(cost: number): void {
    this.run.incumbent.tighten(this.run.model.costs.sign * cost);
  }

  /** Depth-first, whatever the options' strategy. */
  open(subproblem: Subproblem): Part {
    const search = this.depthFirst();
    return this.partOf(new Descent(this.run, search, subproblem), search);
  }

  /** The whole of `solve`, by the options' strategy, to race others. It cannot be split. */
  race(): Part {
    return this.partOf(planSolve(this.run), undefined);
  }

  private depthFirst(): SingleWalk {
    const { run, question } = this;
    if (question === "solve") return new BranchAndBound(run, run.meter(), true);
    if (question === "count") return new Counter(run, Infinity);
    const lister = new Lister(run, "dfs");
    lister.walk.onGoal = (moves, total): void => {
      if (run.incumbent.accepts(total))
        this.onSolution(solutionAt(run.model, lister.walk.live, moves, total));
    };
    return lister;
  }

  private partOf(search: Search, walker: SingleWalk | undefined): Part {
    const { budget } = this.run;
    const first = budget.nodes;
    const job = (this.job = new Job(this.run, search, (standing) => standing));
    const descent = search instanceof Descent ? search : undefined;
    let hasEnded = false;
    let remainder: Subproblem | undefined;
    // The stack goes back to its pool when the job ends, so what is left is read off before.
    job.beforeStop = (): void => void (remainder = descent?.remainder());
    return {
      step: (nodes, until) => (hasEnded = job.step(nodes, until)),
      get stopped() {
        return hasEnded ? job.result.reason : undefined;
      },
      get nodes() {
        return hasEnded ? job.result.stats.nodes - first : budget.nodes - first;
      },
      get count() {
        return walker?.walk.found ?? 0;
      },
      get bound() {
        return job.result.bound;
      },
      get fraction() {
        return hasEnded ? undefined : walker?.fraction();
      },
      remainder: () => (hasEnded ? remainder : descent?.remainder()),
      split: () => (hasEnded ? undefined : descent?.split()),
      abandon(): void {
        job.abandon();
        hasEnded = true;
      },
    };
  }
}
