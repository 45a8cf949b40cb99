import { distancesToGoal } from "../../graph/distances.ts";
import { Mapper } from "../../graph/mapper.ts";
import type { Run } from "../../model/run.ts";
import type { GoalSink, Search } from "../../model/search.ts";
import { Stepper } from "../../model/stepper.ts";
import { isOutOfMemory } from "../../support/budget.ts";
import { Lister } from "../shared/lister.ts";

/** Sums taken from the other end of a path may differ by this part of their size. */
const ROUNDING = 1e-12;
/** The plain search's nodes for each one that is mapped. */
const PLAIN_SHARE = 1 / 4;

/**
 * `solutions` with `betterThan` on a cyclic problem: depth-first search, cut by the true distances to
 * a goal. Mapping those may take long or fail, so until then plain `dfs` lists in the same order.
 */
export class PathsBelow implements Search {
  readonly strategy = "dfs";
  private readonly run: Run;
  private readonly sink: GoalSink;
  private plain: Lister | undefined;
  private mapper: Mapper | undefined;
  private steps: Generator<undefined, void> | undefined;
  /** How many nodes the plain search may take before it is the map's turn. */
  private credit = 0;

  constructor(run: Run, sink: GoalSink) {
    this.run = run;
    this.sink = sink;
    this.plain = new Lister(run, "dfs", this.afresh());
    this.mapper = new Mapper(run);
  }

  advance(quota: number): boolean {
    const { plain, mapper, sink } = this;
    const { budget } = this.run;
    const { nodes } = budget;
    if (sink.wanted === Infinity) return true;
    if (plain && (!mapper || this.credit >= 1)) {
      const isDone = plain.advance(mapper ? Math.min(quota, this.credit) | 0 : quota);
      this.credit -= Math.max(1, budget.nodes - nodes);
      return isDone;
    }
    try {
      if (this.steps) return this.resume(this.steps, quota);
      if (mapper!.advance(quota)) this.steps = this.list(mapper!);
      this.credit += (budget.nodes - nodes) * PLAIN_SHARE;
    } catch (thrown) {
      if (!plain || !isOutOfMemory(thrown)) throw thrown;
      mapper!.close();
      this.mapper = this.steps = undefined;
    }
    return false;
  }

  close(): void {
    this.steps?.return();
    this.plain?.close();
    this.mapper?.close();
  }

  /** Pauses at a solution. */
  private resume(steps: Generator<undefined, void>, quota: number): boolean {
    const { sink } = this;
    for (const { wanted } = sink; quota-- > 0 && sink.wanted === wanted;) {
      this.run.budget.nodes++;
      if (steps.next().done) return true;
    }
    return false;
  }

  /** For a search from the start: it passes on the solutions that are good enough, and not yet listed. */
  private afresh(): GoalSink {
    const { sink, run } = this;
    let accepted = 0;
    const own = {
      wanted: 1,
      take(...[live, moves, total]: Parameters<GoalSink["take"]>): void {
        own.wanted++;
        if (run.incumbent.accepts(total) && ++accepted === sink.wanted)
          sink.take(live, moves, total);
      },
    };
    return own;
  }

  private *list(mapper: Mapper): Generator<undefined, void> {
    const { graph } = mapper;
    const distances = yield* distancesToGoal(graph);
    const isOnPath = graph.meter.allocate(Uint8Array, graph.size);
    this.plain!.close();
    this.plain = undefined;
    const { cutoff } = this.run.incumbent;
    const ceiling =
      cutoff + (graph.steps.every(Number.isInteger) ? 0 : Math.abs(cutoff) * ROUNDING);
    const sink = this.afresh();
    const stepper = new Stepper(this.run.model, { undoes: false, packs: true });
    const open: { node: number; moves: unknown[] }[] = [];
    const enter = (): boolean => {
      if (stepper.isGoal()) {
        sink.take(stepper.live, stepper.path.slice(), stepper.total());
        return false;
      }
      const node = mapper.nodeAt(stepper);
      const cost = stepper.costs[stepper.depth] ?? 0;
      if (node < 0 || isOnPath[node] || !(cost + distances[node] < ceiling)) return false;
      isOnPath[node] = 1;
      open.push({ node, moves: stepper.moves().reverse() });
      return true;
    };
    try {
      for (enter(); open.length > 0;) {
        yield;
        const { node, moves } = open[open.length - 1];
        if (moves.length > 0) {
          if (stepper.push(moves.pop()) && !enter()) stepper.pop();
          continue;
        }
        isOnPath[node] = 0;
        open.pop();
        if (open.length > 0) stepper.pop();
      }
    } finally {
      stepper.close();
    }
  }
}
