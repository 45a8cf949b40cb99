import { Mapper } from "../../graph/mapper.ts";
import { simplePaths, type Path } from "../../graph/simple-paths.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Stepper } from "../../model/stepper.ts";
import { dfs } from "../dfs.ts";
import { Fallback } from "../shared/fallback.ts";
import { offerGoal } from "../shared/retrace.ts";

const NAME_BYTES = 64;

/** What `auto` means for `best` on a cyclic problem. It stands apart, so that only a program that asks `best` bundles it. */
export function bestPaths(run: Run): Search {
  return new Fallback(new BestPaths(run), () => {
    run.incumbent.reset();
    return dfs.best(run);
  });
}

/**
 * A* maps the states that a good path could use, and the best paths are
 * sought on the map. That is done again as the map grows, until nothing off it could be better.
 */
class BestPaths implements Search {
  readonly strategy = "astar";
  private readonly run: Run;
  private readonly mapper: Mapper;
  /** The paths that earlier rounds recorded. */
  private readonly recorded = new Set<string>();
  private stepper: Stepper | undefined;
  private round: Generator<undefined, void> | undefined;
  private isLastRound = false;
  private nextRoundAt = 0;
  private lower = -Infinity;

  constructor(run: Run) {
    this.run = run;
    this.mapper = new Mapper(run);
  }

  advance(quota: number): boolean {
    const { mapper, round } = this;
    const { graph } = mapper;
    if (round) {
      this.run.budget.nodes++;
      if (!round.next().done) return false;
      this.round = undefined;
      return this.isLastRound || !mapper.hasNext();
    }
    this.isLastRound = mapper.advance(quota);
    if (graph.goals.length === 0) this.lower = mapper.bound();
    if (this.isLastRound || (graph.goals.length > 0 && graph.size >= this.nextRoundAt)) {
      this.nextRoundAt = graph.size * 2;
      this.round = this.recordPaths();
    }
    return false;
  }

  bound(): number {
    return this.lower;
  }

  close(): void {
    this.mapper.close();
    this.stepper?.close();
  }

  private *recordPaths(): Generator<undefined, void> {
    const { mapper, recorded } = this;
    const { incumbent, model } = this.run;
    const { meter } = mapper.graph;
    let kept = meter.used;
    for (const path of simplePaths(mapper.graph, (cost) => cost < incumbent.cutoff)) {
      const name = path && this.nameOf(path);
      if (name !== undefined && !recorded.has(name)) {
        const { used } = meter;
        if (!this.isLastRound) {
          meter.take(NAME_BYTES + name.length);
          recorded.add(name);
        }
        this.stepper ??= new Stepper(model, { undoes: false, packs: true });
        mapper.follow(this.stepper, path!.edges);
        offerGoal(incumbent, this.stepper);
        kept += meter.used - used;
      }
      yield;
    }
    this.run.noteTable(mapper.graph.size, meter);
    meter.used = kept;
    this.lower = mapper.bound();
  }

  /** Not by its edges' numbers, which change when a node is expanded again. */
  private nameOf({ edges }: Path): string {
    const { graph } = this.mapper;
    let node = 0;
    return Array.from(edges, (edge) => {
      const rank = graph.rankOf(node, edge);
      node = graph.targets[edge];
      return `${node} ${graph.steps[edge]} ${rank}`;
    }).join();
  }
}
