import type { Progress, Request, StopReason } from "backtrail";
import { type Answered, hasTargets, type Sink, Targets } from "#engine";
import type { WorkQueue } from "./work-queue.ts";
import type { Report, Solved } from "./protocol.ts";

const WATCH_MS = 20;
const PROGRESS_MS = 100;

/** Those who do a session's searching: threads, a portfolio or a cluster. */
export interface Workers {
  /** For the result: the strategy or model that ran. */
  readonly strategy: string;
  bound(): number | undefined;
  start(): void;
  /** Gathers what last reports it can, and frees all that it holds. */
  stop(): Promise<void>;
}

export interface Listeners {
  sink: Sink;
  onNotice(message: string): void;
}

/** One run, as its coordinator sees it: takes in reports, and watches the limits. */
export class Session {
  readonly work: WorkQueue;
  readonly request: Request;
  readonly started: number;
  hasEnded = false;
  private readonly listeners: Listeners;
  private readonly sign: number;
  private readonly notices = new Set<string>();
  private reason: StopReason | undefined;
  private failure: { thrown: unknown } | undefined;
  private onEnd = (): void => {};
  private deliveries = Promise.resolve();
  private hasDropped = false;
  private readonly targets: Targets | undefined;
  private reportedAt = performance.now();

  constructor(
    work: WorkQueue,
    sign: number,
    request: Request,
    listeners: Listeners,
    started = performance.now(),
  ) {
    this.work = work;
    this.sign = sign;
    this.request = request;
    this.listeners = listeners;
    this.started = started;
    const { limit, tolerance } = request.options;
    if (hasTargets(limit)) this.targets = new Targets(limit, sign, tolerance);
    if (work.best) this.targets?.noteCost(work.best.cost, false);
  }

  get msLeft(): number {
    return this.started + (this.request.options.limit?.ms ?? Infinity) - performance.now();
  }

  get nodesLeft(): number {
    return (this.request.options.limit?.nodes ?? Infinity) - this.work.nodes;
  }

  get isAnswered(): boolean {
    return this.work.isSettled || this.isCapped;
  }

  async run(workers: Workers): Promise<Answered> {
    const ended = new Promise<void>((resolve) => (this.onEnd = resolve));
    const timer = setInterval(() => this.guard(() => this.watch(workers)), WATCH_MS);
    this.guard(() => {
      this.watch(workers);
      if (!this.hasEnded) workers.start();
    });
    await ended;
    clearInterval(timer);
    await workers.stop();
    await this.deliveries;
    this.throwIfFailed();
    return this.outcome(workers);
  }

  /** Settles once the report's solutions have been handed on. */
  accept(loan: number, report: Report): Promise<void> {
    const { work } = this;
    const before = work.best;
    if (!work.record(loan, report)) return this.deliveries;
    for (const notice of report.notices ?? []) this.notices.add(notice);
    if (work.best !== before) this.announce();
    if (report.solutions.length > 0) {
      this.deliveries = this.deliveries
        .then(() => this.deliver(report.solutions))
        .catch((thrown: unknown) => this.fail(thrown));
    }
    const reason = this.targets?.reason ?? report.stopped;
    if (this.isAnswered || reason) this.end(reason);
    return this.deliveries;
  }

  /** Tells of a new best solution. */
  announce(): void {
    const best = this.work.best!;
    this.targets?.noteCost(best.cost);
    this.guard(() => this.request.options.onImproved?.(best));
  }

  notify(message: string): void {
    this.guard(() => this.listeners.onNotice(message));
  }

  end(reason?: StopReason): void {
    this.reason ??= reason;
    this.hasEnded = true;
    this.onEnd();
  }

  fail(thrown: unknown): void {
    this.failure ??= { thrown };
    this.end();
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.thrown;
  }

  /** For callbacks of timers and events, which have no caller to throw to. */
  guard(action: () => void): void {
    try {
      action();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  private get isCapped(): boolean {
    return this.work.count >= (this.request.atMost ?? Infinity);
  }

  private interruption(): StopReason | undefined {
    if (this.request.options.signal?.aborted) return "aborted";
    return this.targets?.reason ?? (this.msLeft <= 0 ? "time" : undefined);
  }

  private async deliver(solutions: Solved[]): Promise<void> {
    for (const solution of solutions) {
      const reason = this.interruption();
      if (reason || this.failure) {
        this.hasDropped = true;
        return this.end(reason);
      }
      const pending = this.listeners.sink(solution);
      if (pending) await pending;
    }
  }

  private watch(workers: Workers): void {
    this.targets?.watchBound(() => workers.bound());
    const reason = this.interruption() ?? (this.nodesLeft <= 0 ? "nodes" : undefined);
    if (reason || this.isAnswered) return this.end(reason);
    const now = performance.now();
    if (now - this.reportedAt < PROGRESS_MS) return;
    this.reportedAt = now;
    this.request.options.onProgress?.(this.progress(workers));
  }

  private progress(workers: Workers): Progress {
    const { nodes, best, count } = this.work;
    const bound = workers.bound();
    return {
      strategy: workers.strategy,
      nodes,
      ms: performance.now() - this.started,
      ...(best && { cost: best.cost }),
      ...(bound !== undefined && { bound }),
      ...(count > 0n && { atLeast: count }),
    };
  }

  private outcome(workers: Workers): Answered {
    const { count, best, nodes, isSettled } = this.work;
    const { question, atMost, options } = this.request;
    const common = {
      strategy: workers.strategy,
      stats: { nodes, ms: performance.now() - this.started },
      ...(this.notices.size > 0 && { notices: [...this.notices] }),
    };
    if (this.isCapped) return { status: "capped", count: BigInt(atMost!), ...common };
    if (!isSettled || this.hasDropped) {
      const soFar = question === "solve" ? { ...best, bound: workers.bound() } : { atLeast: count };
      return { status: "stopped", reason: this.reason!, ...soFar, ...common };
    }
    if (question !== "solve") return { status: "complete", count, ...common };
    if (best && this.sign === 0) return { status: "solved", ...best, ...common };
    if (best) return { status: "optimal", ...best, ...common };
    const isLimited = options.betterThan !== undefined && this.sign * options.betterThan < Infinity;
    return { status: isLimited ? "none-better" : "infeasible", ...common };
  }
}
