import { UsageError } from "../contract/errors.ts";
import type { Progress } from "../contract/options.ts";
import type { Stats, StopReason } from "../contract/results.ts";
import type { Strategy } from "../contract/strategy.ts";
import { objectiveOf } from "../model/model.ts";
import { mustRestart, revise } from "../model/revise.ts";
import { checkFirstNodes } from "../model/slips.ts";
import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { Restart } from "../state/assumptions.ts";
import { Halt } from "../support/budget.ts";
import { PROGRESS_MS, SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";

/** Short calls let V8 optimise a loop as a whole function, rather than in the middle of a call. */
const MOST_CHUNK = 4096;
/** A chunk grows while it is quicker than this, so that the clock is read about that often. */
const CHUNK_MS = 0.5;
/** The search runs at least this many times as long as a report of progress took. */
const PROGRESS_PAUSE = 4;
/** The nodes between two audits, for each value that one looks at. */
const AUDIT_PAUSE = 16;
/** A problem that has broken an assumption before has up to 128 nodes of each run audited. */
const WARY_WORK = 128 * MOST_CHUNK;

/** Where the state reaches more of the caller's values, as in a linked graph, only an answer gets a full audit. */
const VAST_OUTSIDE = 1 << 16;

/** What can be said of a run at one moment. */
export interface Standing {
  /** A custom strategy's name joins the type in `solve`. */
  strategy: Exclude<Strategy, "auto">;
  /** Undefined once the question is answered. */
  reason: StopReason | undefined;
  /** In the problem's own sign. */
  bound: number | undefined;
  stats: Stats;
}

/** Drives a search under the run's limits, in as many steps as the caller likes. */
export class Driver<Result, Kind extends Search = Search> {
  readonly run: Run;
  search: Kind;
  /** The nodes that count as done when the search is begun again. */
  soundNodes: number;
  /** Called as a step ends, for a last look at the search that may throw `Restart`. */
  beforePause: (() => void) | undefined = undefined;
  private readonly begin: () => Kind;
  private auditAt = 0;
  /** Called when a limit ends the run, while the search is still open. */
  beforeStop: (() => void) | undefined = undefined;
  private readonly report: (standing: Standing, search: Kind) => Result;
  private final: Standing | undefined;
  private failure: { thrown: unknown } | undefined;
  private isStepping = false;
  private hasStepped = false;
  private isInterrupted = false;
  private chunk = 1;
  private reportAt: number;

  constructor(run: Run, begin: () => Kind, report: (standing: Standing, search: Kind) => Result) {
    this.run = run;
    this.begin = begin;
    this.soundNodes = run.budget.nodes;
    if (!run.model.checks) checkFirstNodes(run.model);
    this.search = begin();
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
      this.work(nodes, until);
    } catch (thrown) {
      if (!(thrown instanceof Halt)) {
        this.failure = { thrown };
        this.close();
        throw thrown;
      }
      this.handOver(true);
      this.end(thrown.reason);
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

  private work(nodes: number, until: number): void {
    const { budget, options } = this.run;
    const last = Math.min(budget.nodes + nodes, budget.maxNodes);
    const isTimed = budget.isWatched || until < Infinity || options.onProgress !== undefined;
    let now = isTimed ? performance.now() : 0;
    this.isInterrupted = false;
    if (this.hasStepped) this.handOver(false);
    this.hasStepped = true;
    while (budget.nodes < last && now < until && !this.isInterrupted) {
      budget.check();
      const quota = Math.min(isTimed ? this.chunk : MOST_CHUNK, last - budget.nodes) | 0;
      if (this.advance(quota)) return this.end(undefined);
      if (!isTimed) continue;
      const before = now;
      now = performance.now();
      if (now - before < CHUNK_MS)
        this.chunk = Math.min(MOST_CHUNK, Math.max(this.chunk, quota * 2));
      else this.chunk = Math.ceil((quota * CHUNK_MS) / (now - before));
      if (options.onProgress && now >= this.reportAt) {
        this.run.model.objects?.activate(undefined);
        options.onProgress(this.progress());
        const reportMs = performance.now() - now;
        now += reportMs;
        this.reportAt = now + Math.max(PROGRESS_MS, reportMs * PROGRESS_PAUSE);
      }
    }
    this.handOver(true);
    if (budget.nodes >= budget.maxNodes) this.end("nodes");
    else if (budget.nodes < last && now < until && !this.isInterrupted)
      this.work(last - budget.nodes, until);
  }

  private end(reason: StopReason | undefined): void {
    if (reason !== undefined) this.beforeStop?.();
    this.final = this.standing(reason);
    this.close();
  }

  private close(): void {
    this.closeSearch();
    this.run.model.objects?.activate(undefined);
  }

  /** One that takes its moves back as it closes may meet a false assumption, on which nothing rests by now. */
  private closeSearch(): void {
    try {
      this.search.close();
    } catch (thrown) {
      if (!(thrown instanceof Restart)) throw thrown;
    }
  }

  /** Advances the search, with an audit of its objects now and then, and always before an answer. */
  private advance(quota: number): boolean {
    const { budget, model } = this.run;
    try {
      if (!model.objects && !model.checks) return this.search.advance(quota) && this.confirm();
      if (budget.nodes >= this.auditAt) this.audit();
      return (
        this.search.advance(Math.min(quota, this.auditAt - budget.nodes) | 0) && this.confirm()
      );
    } catch (thrown) {
      this.recover(thrown);
      return false;
    }
  }

  /** Each node is audited while the first are checked. Later the gaps grow, up to what hides the cost. */
  private audit(): void {
    const { budget, model } = this.run;
    const isVast = (model.objects?.outside.size ?? 0) > VAST_OUTSIDE;
    model.objects?.audit({ isQuick: isVast });
    model.objects?.assumptions.check();
    const longest = MOST_CHUNK + AUDIT_PAUSE * (model.objects?.auditSize ?? 0);
    const nodes = budget.nodes - this.soundNodes;
    const isWary = model.checks || (model.layout.revised && nodes * longest < WARY_WORK);
    if (model.objects) model.objects.isWary = Boolean(isWary) && !isVast;
    const gap = isVast ? 1 + 16 * nodes : isWary ? 1 : 1 + 2 * nodes;
    this.auditAt = budget.nodes + Math.min(gap, longest);
  }

  private confirm(): true {
    this.run.model.objects?.confirm();
    return true;
  }

  /** Between steps the caller has its objects as it gave them, and may do what it likes with an answer. */
  private handOver(isPausing: boolean): void {
    try {
      if (isPausing) this.beforePause?.();
      // A solution interrupts the step, and has just been audited.
      if (isPausing && !this.isInterrupted) this.confirm();
      if (!isPausing) this.run.model.objects?.confirmUndisturbed();
    } catch (thrown) {
      this.recover(thrown);
    }
    this.run.model.objects?.activate(undefined);
  }

  /** Begins the search again, if what was thrown comes of a false assumption. */
  private recover(thrown: unknown): void {
    const { budget, model, incumbent } = this.run;
    if (incumbent.isAnnouncing || !mustRestart(model, thrown)) throw thrown;
    this.closeSearch();
    revise(model);
    budget.nodes = this.auditAt = this.soundNodes;
    budget.solutionBytes = 0;
    // The solutions so far were audited, but a list of the best would get them twice.
    if (incumbent.wanted > 1) incumbent.reset();
    this.run.observer?.onRestart?.();
    this.search = this.begin();
  }

  private standing(reason: StopReason | undefined): Standing {
    const bound = reason === undefined ? undefined : this.bound();
    return {
      strategy: this.search.strategy as Standing["strategy"],
      reason,
      bound,
      stats: this.stats(),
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
    const { sign } = model.costs;
    const found = incumbent.solutions.length > 0 ? sign * incumbent.solutions[0].cost : Infinity;
    const bound = Math.min(this.search.bound(), incumbent.toBeat, found);
    return Number.isFinite(bound) ? sign * bound + 0 : undefined;
  }

  private progress(): Progress {
    const { search, run } = this;
    const { strategy, bound, stats } = this.standing("paused");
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
