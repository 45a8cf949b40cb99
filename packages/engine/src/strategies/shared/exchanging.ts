import { leapIn } from "../../model/foreign-moves.ts";
import type { AnySolution } from "../../model/incumbent.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Stepper } from "../../model/stepper.ts";
import { offerGoal, retrace, someMoves } from "./retrace.ts";
import { Wrapper } from "./wrapper.ts";

/**
 * Where searches in several threads leave their best solution, as indexes of moves. A leap is the
 * complement of how many numbers it has, and then those.
 */
export interface Exchange {
  /** Its signed cost, or Infinity. */
  readonly pathTotal: number;
  postPath(path: readonly number[], total: number): void;
  /** It may give nothing just now. */
  readPath(): ArrayLike<number> | undefined;
}

/** A thread that improves by small steps must not keep the others replaying: that takes one part in so many of their time. */
const ADOPTION_SPACING = 20;

/** A search that posts its solutions and, if it `adopts`, takes over better ones. They are replayed, not trusted. */
export class Exchanging extends Wrapper {
  private readonly run: Run;
  private readonly exchange: Exchange;
  private readonly adopts: boolean;
  private posted: AnySolution | undefined;
  private readTotal = Infinity;
  private adoptAt = 0;

  constructor(run: Run, search: Search, exchange: Exchange, adopts: boolean) {
    super(search);
    this.run = run;
    this.exchange = exchange;
    this.adopts = adopts;
  }

  advance(quota: number): boolean {
    const { incumbent } = this.run;
    // It comes first, so that the searches of all threads begin alike.
    if (this.search.advance(quota)) return true;
    const best = incumbent.solutions.at(0);
    if (best && best !== this.posted) this.post((this.posted = best));
    const total = this.exchange.pathTotal;
    if (!this.adopts || total >= Math.min(incumbent.cutoff, this.readTotal)) return false;
    const now = performance.now();
    if (now < this.adoptAt) return false;
    this.adopt(total);
    this.adoptAt = now + ADOPTION_SPACING * (performance.now() - now);
    return false;
  }

  private post({ moves, cost }: AnySolution): void {
    const { model } = this.run;
    const total = model.costs.sign * cost;
    if (total >= this.exchange.pathTotal) return;
    const stepper = new Stepper(model, { undoes: false });
    const path = [...retrace(stepper, moves, true)].flatMap(({ move, index }) =>
      index < 0 ? [~leapIn(move)!.length, ...leapIn(move)!] : index,
    );
    if (stepper.isGoal()) this.exchange.postPath(path, total);
    stepper.close();
  }

  private adopt(total: number): void {
    const path = this.exchange.readPath();
    if (!path) return;
    this.readTotal = total;
    const { model } = this.run;
    const stepper = new Stepper(model, { undoes: false });
    const numbers = Array.from(path);
    let fits = true;
    for (let at = 0; fits && at < numbers.length;) {
      const index = numbers[at++];
      const moves =
        index < 0
          ? [model.problem.leap!(numbers.slice(at, (at += ~index)), model.data)]
          : someMoves(stepper).slice(index, index + 1);
      fits = moves.length > 0 && stepper.push(moves[0]);
    }
    if (fits) offerGoal(this.run.incumbent, stepper);
    stepper.close();
  }
}
