import type { Options } from "../contract/options.ts";
import type { StopReason } from "../contract/results.ts";

const DEFAULT_MEMORY_MB = 2048;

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

interface Words {
  readonly length: number;
  readonly byteLength: number;
  set(source: ArrayLike<number>): void;
  readonly [index: number]: number;
}

/** The memory that one search has taken. Going over the limit halts it. */
export class Meter {
  used = 0;
  readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  take(bytes: number): void {
    this.check(bytes);
    this.used += bytes;
  }

  /** For memory that comes and goes, and so is not taken. */
  check(bytes: number): void {
    if (this.used + bytes > this.limit) this.exhaust();
  }

  exhaust(): never {
    throw new Halt("memory", true);
  }

  /** A new array, which starts with the contents of the one that it replaces. */
  allocate<Array extends Words>(
    Class: { new (length: number): Array; BYTES_PER_ELEMENT: number },
    length: number,
    old?: Array,
  ): Array {
    this.take(length * Class.BYTES_PER_ELEMENT);
    let array: Array;
    try {
      array = new Class(length);
    } catch {
      // The machine has less to give than the limit allows.
      return this.exhaust();
    }
    if (old) {
      array.set(old);
      this.used -= old.byteLength;
    }
    return array;
  }
}

/** A run's limits, and what it has spent. */
export class Budget {
  nodes = 0;
  /** An estimate of what the solutions that are kept for the result take. */
  solutionBytes = 0;
  readonly started = performance.now();
  readonly maxNodes: number;
  readonly maxBytes: number;
  /** Whether the clock or a signal can end the run, so that they must be looked at often. */
  readonly isWatched: boolean;
  private readonly deadline: number;
  private readonly signal: Options["signal"];

  constructor({ limit, signal }: Pick<Options, "limit" | "signal">) {
    this.maxNodes = limit?.nodes ?? Infinity;
    this.maxBytes = (limit?.memoryMb ?? DEFAULT_MEMORY_MB) * 2 ** 20;
    this.deadline = this.started + (limit?.ms ?? Infinity);
    this.signal = signal;
    this.isWatched = signal !== undefined || this.deadline < Infinity;
  }

  /** Once this has thrown it always does, so a callback that catches the halt cannot hide it. */
  check(): void {
    if (this.solutionBytes > this.maxBytes) throw new Halt("memory");
    if (!this.isWatched) return;
    if (this.signal?.aborted) throw new Halt("aborted");
    if (performance.now() >= this.deadline) throw new Halt("time");
  }
}
