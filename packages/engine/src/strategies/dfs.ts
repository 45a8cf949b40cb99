import { BOUNDED, KEYED } from "../loops/mode.ts";
import { boundOf } from "../loops/position.ts";
import { Path, Transpositions } from "../loops/visited.ts";
import { solutionAt, type AnySolution } from "../model/incumbent.ts";
import { declaresKey, objectiveOf } from "../model/model.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import type { Meter } from "../support/meter.ts";
import { Random } from "../support/random.ts";
import type { Exhaustive } from "./definition.ts";
import { Folding } from "./shared/folding.ts";
import { Lister } from "./shared/lister.ts";
import { improve, NEVER, SinglePass } from "./shared/single-pass.ts";

/** Each of its searches but `sample` is a single pass, which can be split and saved. */
export const dfs = {
  name: "dfs",
  isTraced: true,
  solve: (run: Run, share?: number): SinglePass => new BranchAndBound(run, run.meter(share), true),
  best: (run): SinglePass => new BranchAndBound(run, run.meter(), false),
  count: (run, atMost): SinglePass => new Counter(run, Number(atMost)),
  all: (run, sink): SinglePass => new Lister(run, "dfs", sink),
  sample: (run, size): Search<AnySolution[]> => new Sampler(run, size),
  evaluate: (run, algebra) => new Folding(run, algebra, "dfs"),
} satisfies Exhaustive;

/** With no objective, it ends at the first goal. */
class BranchAndBound extends SinglePass {
  readonly strategy = "dfs";
  private readonly table: Transpositions | undefined;

  constructor(run: Run, meter: Meter, isSolve: boolean) {
    const { problem } = run.model;
    const remembers = problem.cyclic || (isSolve && declaresKey(problem));
    super(run, (objectiveOf(problem) ? BOUNDED : 0) | (remembers ? KEYED : 0), meter);
    const { live } = this.pass;
    this.table = remembers && isSolve ? new Transpositions(run, live, meter) : undefined;
    if (remembers) this.pass.visited = this.table ?? new Path(live, meter);
  }

  advance(quota: number): boolean {
    const isDone = improve(this.run, this.pass, quota);
    this.table?.note();
    return isDone;
  }

  bound(): number {
    return objectiveOf(this.run.model.problem) ? boundOf(this.pass) : -Infinity;
  }
}

class Counter extends SinglePass {
  readonly strategy = "dfs";
  private readonly atMost: number;

  constructor(run: Run, atMost: number) {
    super(run, 0, run.meter());
    this.atMost = atMost;
  }

  advance(quota: number): boolean {
    const { pass, atMost } = this;
    return pass.advance(quota, Math.min(atMost - pass.found, NEVER) | 0) || pass.found >= atMost;
  }

  counted(): bigint {
    return BigInt(this.pass.found);
  }
}

/** Counts the solutions, draws ranks among them, and fetches those in a second pass. */
class Sampler implements Search<AnySolution[]> {
  readonly strategy = "dfs";
  private readonly solutions: AnySolution[] = [];
  private readonly run: Run;
  private readonly size: number;
  private readonly counter: Counter;
  private lister: Lister | undefined;

  constructor(run: Run, size: number) {
    this.run = run;
    this.size = size;
    this.counter = new Counter(run, Infinity);
  }

  advance(quota: number): boolean {
    if (this.lister) return this.lister.advance(quota);
    if (!this.counter.advance(quota)) return false;
    if (this.counted() === 0n || this.size === 0) return true;
    this.lister = this.fetch(this.drawRanks());
    return false;
  }

  counted(): bigint {
    return this.counter.counted();
  }

  value(): AnySolution[] {
    return this.solutions;
  }

  close(): void {
    this.counter.close();
    this.lister?.close();
  }

  private drawRanks(): number[] {
    const { budget, options } = this.run;
    const random = new Random(options.seed ?? 0);
    const count = this.counted();
    return Array.from({ length: this.size }, () => {
      budget.check();
      return Number(random.below(count));
    });
  }

  private fetch(ranks: number[]): Lister {
    const { solutions, run } = this;
    const order = ranks.map((_, place) => place).sort((one, other) => ranks[other] - ranks[one]);
    solutions.length = ranks.length;
    return new Lister(run, "dfs", {
      get wanted() {
        return order.length > 0 ? ranks[order.at(-1)!] + 1 : Infinity;
      },
      take(live, moves, total) {
        for (const { wanted } = this; this.wanted === wanted;) {
          solutions[order.pop()!] = run.keep(
            live,
            solutionAt(run.model, live, moves.slice(), total),
          );
        }
      },
    });
  }
}
