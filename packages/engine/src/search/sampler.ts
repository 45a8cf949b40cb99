import type { Run, Search } from "../run/context.ts";
import { solutionAt, solutionBytes, type AnySolution } from "../run/incumbent.ts";
import { Random } from "../run/random.ts";
import type { Live } from "../state/live.ts";
import { Counter, Lister } from "./depth.ts";
import { DpCounter } from "./dp.ts";
import { Stepper } from "./stepper.ts";

/**
 * Counts the solutions, draws ranks among them, and fetches the solution of each rank: by the
 * table under `dp`, by a second walk under `dfs`. So both give the same sample for a seed.
 */
export class Sampler implements Search {
  readonly strategy: "dfs" | "dp";
  readonly solutions: AnySolution[] = [];
  private readonly run: Run;
  private readonly size: number;
  private readonly counter: Counter | DpCounter;
  private lister: Lister | undefined;

  constructor(run: Run, strategy: "dfs" | "dp", size: number) {
    this.run = run;
    this.strategy = strategy;
    this.size = size;
    this.counter = strategy === "dp" ? new DpCounter(run, Infinity) : new Counter(run, Infinity);
  }

  advance(quota: number): boolean {
    const { counter, lister, run } = this;
    if (lister) return lister.advance(quota) || lister.target === Infinity;
    if (!counter.advance(quota)) return false;
    const count = counter.counted();
    if (count === 0n || this.size === 0) return true;
    const random = new Random(run.options.seed ?? 0);
    if (counter instanceof Counter) {
      const draw = (): number => {
        run.budget.check();
        return Number(random.below(count));
      };
      this.fetchByWalking(Array.from({ length: this.size }, draw));
      return false;
    }
    const stepper = new Stepper(run.model);
    while (this.solutions.length < this.size) {
      counter.unrank(stepper, random.below(count));
      this.solutions.push(this.kept(stepper.live, stepper.solution()));
    }
    return true;
  }

  counted(): bigint {
    return this.counter.counted();
  }

  close(): void {
    this.counter.close();
    this.lister?.close();
  }

  private kept(live: Live, solution: AnySolution): AnySolution {
    const { budget } = this.run;
    budget.solutionBytes += solutionBytes(live, solution);
    budget.check();
    return solution;
  }

  private fetchByWalking(ranks: number[]): void {
    const { solutions, run } = this;
    const order = ranks.map((_, place) => place).sort((one, other) => ranks[other] - ranks[one]);
    const nextTarget = (): number => (order.length > 0 ? ranks[order.at(-1)!] + 1 : Infinity);
    const lister = (this.lister = new Lister(run, "dfs"));
    solutions.length = ranks.length;
    lister.target = nextTarget();
    lister.walk.onGoal = (moves, total): void => {
      while (nextTarget() === lister.target) {
        const { live } = lister.walk;
        solutions[order.pop()!] = this.kept(
          live,
          solutionAt(run.model, live, moves.slice(), total),
        );
      }
      lister.target = nextTarget();
    };
  }
}
