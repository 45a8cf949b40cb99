import { ProblemError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { StopReason } from "../contract/results.ts";
import type { Thread } from "../contract/strategy.ts";
import { endAt, remainderOf, splitOff, type Subproblem } from "../loops/position.ts";
import type { AnySolution } from "../model/incumbent.ts";
import { declaresKey, objectiveOf, ownAuto } from "../model/model.ts";
import { type AnyOptions, Run } from "../model/run.ts";
import type { GoalSink, Search } from "../model/search.ts";
import { annealsUnasked } from "../strategies/anneal.ts";
import { dfs } from "../strategies/dfs.ts";
import { strategyFor } from "../strategies/lookup.ts";
import type { SinglePass } from "../strategies/shared/single-pass.ts";
import { type Exchange, Exchanging } from "../strategies/shared/exchanging.ts";
import { started } from "../strategies/shared/started.ts";
import { Driver, type Standing } from "./driver.ts";
import { everySolution } from "./solutions.ts";
import { checkCall, refuseOthers } from "./start.ts";

export const WHOLE_TREE: Subproblem = { path: [], floor: 0 };

/** Whether `solve` by this strategy is one depth-first pass, which subproblems can stand for. */
export function isDepthFirst(problem: AnyProblem, strategy: string): boolean {
  const name = strategy === "auto" ? (problem.auto ?? strategy) : strategy;
  if (name !== "auto") return strategyFor(problem, "solve", name) === dfs;
  if (problem.cyclic) return false;
  return !objectiveOf(problem) || !(declaresKey(problem) || annealsUnasked(problem));
}

/** Work on one subproblem. Its figures are its own, and leave out the way down to it. */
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
  private readonly search: SinglePass & Pick<Search, "bound">;

  constructor(run: Run, search: SinglePass, start: Subproblem) {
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

  get found(): number {
    return this.search.pass.found;
  }

  fraction(): number | undefined {
    return this.search.fraction();
  }

  /** A path of indexes is worth nothing if `undo` has changed the order of the moves. */
  confirm(): void {
    const { pass } = this.search;
    if (!this.start && pass.live.layout.holdsObject(pass.live.state)) pass.confirmPlace("now");
  }

  bound(): number {
    return this.start ? -Infinity : (this.search.bound?.() ?? -Infinity);
  }

  close(): void {
    this.search.close();
  }

  remainder(): Subproblem {
    return this.start ?? remainderOf(this.search.pass);
  }

  split(): Subproblem | undefined {
    return this.start ? undefined : splitOff(this.search.pass);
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
    const { pass } = search;
    for (const index of path) {
      const { found, frame } = pass;
      const hasMove = pass.next < pass.frame;
      const isDone = hasMove && this.visitOne();
      const isOpen = hasMove && !isDone && pass.frame > frame;
      // Only a better solution, found since, can have closed a node that was open.
      if (!isOpen && (!hasMove || pass.found > found || !search.bound)) {
        throw new ProblemError(
          "a path of moves cannot be replayed: the problem is not deterministic, or has changed",
        );
      }
      if (isDone) return true;
      if (!isOpen) break;
      pass.skip(index);
    }
    this.start = undefined;
    return !endAt(pass, floor);
  }
}

/** One problem and input, prepared once, whose subproblems are searched one after another. */
export class Parts {
  private driver: Pick<Driver<Standing>, "interrupt"> | undefined;
  private readonly run: Run;
  private readonly question: "solve" | "count" | "all";
  private readonly onSolution: (solution: AnySolution) => void;

  /** `onSolution` gets each solution of `all`, and each improvement of `solve`; `step` then returns. */
  constructor(
    problem: AnyProblem,
    input: unknown,
    question: "solve" | "count" | "all",
    options: Omit<AnyOptions, "onImproved">,
    onSolution: (solution: AnySolution) => void = () => {},
  ) {
    this.question = question;
    this.onSolution = (solution): void => {
      onSolution(solution);
      this.driver?.interrupt();
    };
    const improves = question === "solve" && { onImproved: this.onSolution };
    const given = { ...options, ...improves };
    checkCall(problem, question, given);
    this.run = new Run(problem, input, given);
    refuseOthers(this.run, question, "threads, a portfolio or a checkpoint");
  }

  /** Tells the search of a solution that was found elsewhere. Call it between steps. */
  tighten(cost: number): void {
    this.run.incumbent.tighten(this.run.model.costs.sign * cost);
  }

  /** For all its parts so far, which took this long. */
  notices(ms: number): string[] {
    return this.run.notices(ms);
  }

  /** Depth-first, whatever the options' strategy. */
  open(subproblem: Subproblem): Part {
    const { run } = this;
    const sink = everySolution(run, this.onSolution);
    const driver = this.drive(() => new Descent(run, this.depthFirst(sink), subproblem));
    driver.beforePause = (): void => driver.search.confirm();
    let remainder: Subproblem | undefined;
    // The stack goes back to its pool when the run ends, so what is left is read off before.
    driver.beforeStop = (): void => void (remainder = driver.search.remainder());
    return partOf(driver, {
      count: () => driver.search.found,
      fraction: () => driver.search.fraction(),
      remainder: (hasEnded) => (hasEnded ? remainder : driver.search.remainder()),
      split: () => driver.search.split(),
    });
  }

  /** The whole of `solve`, by the options' strategy, to race others. It cannot be split. */
  race(exchange: Exchange, adopts: boolean, thread: Thread): Part {
    const { run } = this;
    const { problem } = run.model;
    run.thread = thread;
    const strategy = strategyFor(problem, "solve", run.options.strategy);
    const isShared = annealsUnasked(problem) || ownAuto(problem)?.takesThreads;
    return partOf(
      this.drive(() => {
        const search = started(run, strategy.solve(run));
        return isShared ? new Exchanging(run, search, exchange, adopts) : search;
      }),
    );
  }

  private depthFirst(sink: GoalSink): SinglePass {
    const { run, question } = this;
    if (question === "solve") return dfs.solve(run);
    return question === "count" ? dfs.count(run, Infinity) : dfs.all(run, sink);
  }

  private drive<Kind extends Search>(begin: () => Kind): Driver<Standing, Kind> {
    const driver = new Driver(this.run, begin, (standing) => standing);
    this.driver = driver;
    return driver;
  }
}

/** What only a depth-first part can tell. */
interface Tree {
  count(): number;
  fraction(): number | undefined;
  remainder(hasEnded: boolean): Subproblem | undefined;
  split(): Subproblem | undefined;
}

function partOf<Kind extends Search>(driver: Driver<Standing, Kind>, tree?: Tree): Part {
  const { budget } = driver.run;
  const first = budget.nodes;
  let hasEnded = false;
  return {
    step: (nodes, until) => (hasEnded = driver.step(nodes, until)),
    get stopped() {
      return hasEnded ? driver.result.reason : undefined;
    },
    get nodes() {
      return hasEnded ? driver.result.report.stats.nodes - first : budget.nodes - first;
    },
    get count() {
      return tree?.count() ?? 0;
    },
    get bound() {
      return driver.result.bound;
    },
    get fraction() {
      return hasEnded ? undefined : tree?.fraction();
    },
    remainder: () => tree?.remainder(hasEnded),
    split: () => (hasEnded ? undefined : tree?.split()),
    abandon(): void {
      driver.abandon();
      hasEnded = true;
    },
  };
}
