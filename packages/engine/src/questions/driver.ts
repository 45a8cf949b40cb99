import { UsageError } from "../contract/errors.ts";
import type { Progress } from "../contract/options.ts";
import type { Stats, StopReason } from "../contract/results.ts";
import type { Strategy } from "../contract/strategy.ts";
import { objectiveOf } from "../model/model.ts";
import { checkFirstNodes } from "../model/slips.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { release } from "../state/source.ts";
import { Halt } from "../support/budget.ts";
import { PROGRESS_MS, SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";

/** Short calls let V8 optimise a loop as a whole function, rather than in the middle of a call. */
const MOST_CHUNK = 4096;
/** A chunk grows while it is quicker than this, so that the clock is read about that often. */
const CHUNK_MS = 0.5;
/** Where a run must repeat, it goes on by this share of its nodes between two looks at its targets. */
const LOOK_SHARE = 1 / 32;
/** The search runs at least this many times as long as a report of progress took. */
const PROGRESS_PAUSE = 4;

/** What can be said of a run at one moment. */
export interface Standing {
  /** A custom strategy's name joins the type in `solve`. */
  strategy: Exclude<Strategy, "auto">;
  /** Undefined once the question is answered. */
  reason: StopReason | undefined;
  /** In the problem's own sign. */
  bound: number | undefined;
  /** The part that all results have. */
  report: { stats: Stats; notices?: string[] };
}

/** Drives a search under the run's limits, in as many steps as the caller likes. */
export class Driver<Result, Kind extends Search = Search> {
  readonly run: Run;
  readonly search: Kind;
  /** Called as a step ends, unless the question is answered. */
  beforePause: (() => void) | undefined = undefined;
  /** Called when a limit ends the run, while the search is still open. */
  beforeStop: (() => void) | undefined = undefined;
  private readonly report: (standing: Standing, search: Kind) => Result;
  private final: Standing | undefined;
  private failure: { thrown: unknown } | undefined;
  private isStepping = false;
  private isInterrupted = false;
  private chunk = 1;
  private lookAt = 0;
  private reportAt: number;

  constructor(run: Run, begin: () => Kind, report: (standing: Standing, search: Kind) => Result) {
    this.run = run;
    if (!run.model.checks) checkFirstNodes(run.model);
    this.search = begin();
    release(run.model);
    this.report = report;
    this.reportAt = run.budget.started + PROGRESS_MS;
  }

  get result(): Result {
    if (this.failure) throw this.failure.thrown;
    return this.report(this.final ?? this.standing("paused"), this.search);
  }

  /** Goes on for at most this many nodes, and until about this time. True once the run has ended. */
  step(nodes: number, until = Infinity): boolean {
    if (this.failure) throw this.failure.thrown;
    if (this.final) return true;
    if (this.isStepping) throw new UsageError("a search cannot be stepped from its own callback");
    this.isStepping = true;
    try {
      const reason = this.work(nodes, until);
      if (reason !== undefined) this.beforePause?.();
      if (reason === "paused") release(this.run.model);
      else this.end(reason);
    } catch (thrown) {
      this.failure = { thrown };
      try {
        if (!this.final) this.close();
      } catch {
        // The first error is the one to tell.
      }
      throw thrown;
    }
    this.isStepping = false;
    return this.final !== undefined;
  }

  finish(): Result {
    this.step(Infinity);
    return this.result;
  }

  async finishAsync(): Promise<Result> {
    while (!this.step(Infinity, performance.now() + SLICE_MS)) await yieldToEventLoop();
    return this.result;
  }

  /** From a callback: makes `step` return as soon as the loop does. */
  interrupt(): void {
    this.isInterrupted = true;
  }

  /** For a caller that wants no more. */
  abandon(): void {
    if (!this.final && !this.failure) this.end("aborted");
  }

  /** Undefined once the question is answered. */
  private work(nodes: number, until: number): StopReason | undefined {
    try {
      return this.advance(nodes, until);
    } catch (thrown) {
      if (thrown instanceof Halt) return thrown.reason;
      throw thrown;
    }
  }

  private advance(nodes: number, until: number): StopReason | undefined {
    const { budget, options } = this.run;
    const last = Math.min(budget.nodes + nodes, budget.maxNodes);
    const isTimed =
      budget.isWatched ||
      budget.targets !== undefined ||
      until < Infinity ||
      options.onProgress !== undefined;
    let now = isTimed ? performance.now() : 0;
    this.isInterrupted = false;
    while (budget.nodes < last && now < until && !this.isInterrupted) {
      const next = Math.min(last, this.watchTargets());
      budget.checkResources();
      const quota = Math.min(isTimed ? this.chunk : MOST_CHUNK, next - budget.nodes) | 0;
      if (this.search.advance(quota)) {
        const { final, solutions } = this.run.incumbent;
        return final && final !== solutions[0] ? "solutions" : undefined;
      }
      if (!isTimed) continue;
      const before = now;
      now = performance.now();
      if (now - before < CHUNK_MS)
        this.chunk = Math.min(MOST_CHUNK, Math.max(this.chunk, quota * 2));
      else this.chunk = Math.ceil((quota * CHUNK_MS) / (now - before));
      if (options.onProgress && now >= this.reportAt) {
        release(this.run.model);
        options.onProgress(this.progress());
        const reportMs = performance.now() - now;
        now += reportMs;
        this.reportAt = now + Math.max(PROGRESS_MS, reportMs * PROGRESS_PAUSE);
      }
    }
    this.watchTargets();
    return budget.nodes >= budget.maxNodes ? "nodes" : "paused";
  }

  /** Halts the run if a target is met. Gives the count of nodes at which it must be called again. */
  private watchTargets(): number {
    const { budget } = this.run;
    const { targets, nodes, maxNodes } = budget;
    if (nodes < this.lookAt) return this.lookAt;
    targets?.watchBound(() => this.bound());
    budget.checkTargets();
    if (!targets?.mustRepeat) return Infinity;
    const stride = 1 + Math.min(MOST_CHUNK, Math.floor(LOOK_SHARE * nodes));
    return (this.lookAt = Math.min(maxNodes, nodes + stride));
  }

  private end(reason: StopReason | undefined): void {
    if (reason !== undefined) this.beforeStop?.();
    this.final = this.standing(reason);
    this.close();
  }

  private close(): void {
    try {
      this.search.close();
    } finally {
      release(this.run.model);
    }
  }

  private standing(reason: StopReason | undefined): Standing {
    const bound = reason === undefined ? undefined : this.bound();
    const stats = this.stats();
    const notices = this.run.notices(stats.ms);
    if (reason && bound === undefined && this.run.options.limit?.gap !== undefined)
      notices.push('"limit.gap" cannot be met without a bound, and none is known.');
    return {
      strategy: this.search.strategy as Standing["strategy"],
      reason,
      bound,
      report: notices.length > 0 ? { stats, notices } : { stats },
    };
  }

  private stats(): Stats {
    const { budget, model, states, bytes } = this.run;
    const ms = performance.now() - budget.started;
    const stats: Stats = {
      nodes: budget.nodes,
      ms,
      loop: model.layout.compiled ? "private" : "shared",
    };
    return states > 0 ? { ...stats, states, bytes } : stats;
  }

  private bound(): number | undefined {
    const { model, incumbent } = this.run;
    if (!objectiveOf(model.problem) || !this.search.bound) return undefined;
    return incumbent.boundWith(this.search.bound());
  }

  private progress(): Progress {
    const { search, run } = this;
    const { strategy, bound, report } = this.standing("paused");
    const { stats } = report;
    const cost = run.incumbent.solutions[0]?.cost;
    const atLeast = search.counted?.();
    const fraction = search.fraction?.();
    return {
      strategy,
      nodes: stats.nodes,
      ms: stats.ms,
      ...(cost !== undefined && { cost }),
      ...(bound !== undefined && { bound }),
      ...(atLeast !== undefined && atLeast > 0n && { atLeast }),
      ...(fraction !== undefined && { fraction }),
    };
  }
}
