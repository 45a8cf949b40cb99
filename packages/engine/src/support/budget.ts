import type { Options } from "../contract/options.ts";
import type { StopReason } from "../contract/results.ts";
import type { Targets } from "./targets.ts";

const DEFAULT_MEMORY_MB = 2048;
/** `poll` looks at the clock about this often, and at least once in so many calls. */
const POLL_MS = 0.1;
const MOST_POLL_STRIDE = 64;
/** The time limit sets the pace once it is spent this many times as fast as the nodes, and this much of it. */
const OUTPACED = 8;
const LEAST_PACED = 0.08;

/** Unwinds a loop, and a problem's `moves` if need be, when a limit is met in the middle of a node. */
export class Halt {
  readonly reason: StopReason;
  /** True where a leaner search could go on. */
  readonly isLocal: boolean;

  constructor(reason: StopReason, isLocal = false) {
    this.reason = reason;
    this.isLocal = isLocal;
  }
}

/** Whether one search ran out of memory, where another could go on. */
export function isOutOfMemory(thrown: unknown): boolean {
  return thrown instanceof Halt && thrown.isLocal;
}

/** A run's limits, and what it has spent. */
export class Budget {
  nodes = 0;
  /** An estimate of what the solutions that are kept for the result take. */
  solutionBytes = 0;
  /** What `prepare` said that its data takes. */
  dataBytes = 0;
  readonly started = performance.now();
  readonly maxNodes: number;
  readonly maxBytes: number;
  /** Whether the clock or a signal can end the run, so that they must be looked at often. */
  readonly isWatched: boolean;
  /** Set by whoever sees the run's solutions. */
  targets: Targets | undefined = undefined;
  private polledAt = this.started;
  private pacedFrom: number | undefined = undefined;
  private isOutpaced = false;
  private stride = 1;
  private countdown = 1;
  private readonly deadline: number;
  private readonly signal: Options["signal"];

  constructor({ limit, signal }: Pick<Options, "limit" | "signal">) {
    this.maxNodes = limit?.nodes ?? Infinity;
    this.maxBytes = (limit?.memoryMb ?? DEFAULT_MEMORY_MB) * 2 ** 20;
    this.deadline = this.started + (limit?.ms ?? Infinity);
    this.signal = signal;
    this.isWatched = signal !== undefined || this.deadline < Infinity;
  }

  /** 0 or less once the clock, the signal or a target has ended the run. */
  get msLeft(): number {
    const hasEnded = this.signal?.aborted || this.targets?.reason;
    return Math.min(hasEnded ? 0 : Infinity, this.deadline - performance.now());
  }

  get isLimited(): boolean {
    return this.maxNodes < Infinity || this.deadline < Infinity;
  }

  /**
   * Whether `used` goes by the clock. A limit on nodes comes first, so that such runs repeat, until
   * the search has plainly been too slow to get there in time.
   */
  get isTimed(): boolean {
    if (this.deadline === Infinity) return false;
    if (this.maxNodes === Infinity || this.isOutpaced) return true;
    const now = performance.now();
    const part = (now - (this.pacedFrom ??= now)) / (this.deadline - this.pacedFrom);
    return (this.isOutpaced =
      part > Math.max(LEAST_PACED, (OUTPACED * this.nodes) / this.maxNodes));
  }

  /** The part of the limit that is spent. */
  used(): number {
    if (!this.isTimed) return this.maxNodes < Infinity ? this.nodes / this.maxNodes : 0;
    return (performance.now() - this.started) / (this.deadline - this.started);
  }

  /** Once this has thrown it always does, so a callback that catches the halt cannot hide it. */
  check(dataBytes = this.dataBytes): void {
    this.dataBytes = dataBytes;
    this.checkTargets();
    this.checkResources();
  }

  checkTargets(): void {
    if (this.targets?.reason) throw new Halt(this.targets.reason);
  }

  checkResources(): void {
    if (this.solutionBytes + this.dataBytes > this.maxBytes) throw new Halt("memory");
    if (!this.isWatched) return;
    if (this.signal?.aborted) throw new Halt("aborted");
    if (performance.now() >= this.deadline) throw new Halt("time");
  }

  /** `check`, for code that calls it so often that the clock would be a cost. */
  poll(): void {
    if (this.targets?.mustRepeat) this.checkTargets();
    if (--this.countdown > 0) return;
    this.check();
    const now = performance.now();
    this.stride = now - this.polledAt < POLL_MS ? Math.min(this.stride * 2, MOST_POLL_STRIDE) : 1;
    this.countdown = this.stride;
    this.polledAt = now;
  }

  /** For work outside the loops. Asked before the work, which is not to be done if it throws. */
  spend(nodes: number): void {
    if (this.nodes + nodes > this.maxNodes) throw new Halt("nodes");
    this.poll();
    this.nodes += nodes;
  }
}
