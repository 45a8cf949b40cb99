import { LimitError } from "../contract/errors.ts";
import type { StopReason } from "../contract/results.ts";
import type { Settings } from "./options.ts";
import { abandon, stack } from "./stack.ts";

const MEGABYTE = 2 ** 20;
const DEFAULT_MEMORY_MB = 2048;
/** States between two looks at the clock. */
const POLL_INTERVAL = 128;
/** Additions to the heap between two looks at it. */
const HEAP_INTERVAL = 64;
/** The largest small integer everywhere, so that the counters stay integers. */
const FAR = 2 ** 30 - 1;

/** The part of the heap's limit that is set aside for new objects. */
const YOUNG_BYTES = 48 * MEGABYTE;

/** Holds one memo to its limits. */
export class MemoLimits {
  /** When the memo was made or last cleared, on the clock of `stack.ticks`. */
  born = stack.ticks++;
  states = 0;
  bytes = 0;
  /** `poll` is due when there are this many states. */
  nextPoll = 0;
  private additions = 0;
  private leastHeap = Infinity;
  private readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  reset(bytes: number): void {
    this.born = stack.ticks++;
    this.states = this.nextPoll = 0;
    this.bytes = bytes;
    this.leastHeap = Infinity;
  }

  /** Asked before one more state is added, in a call from outside that began at `startedAt`. */
  poll(startedAt: number): void {
    const { limit: { ms, nodes = Infinity } = {}, signal } = this.settings;
    if (signal?.aborted) this.stop("was aborted", "aborted");
    if (this.states >= nodes) this.stop(`reached its limit of ${nodes} nodes`, "nodes");
    if (ms !== undefined && performance.now() - startedAt >= ms) {
      this.stop(`reached its limit of ${ms} ms`, "time");
    }
    const watched = ms !== undefined || signal !== undefined;
    this.nextPoll = Math.min(Math.ceil(nodes), watched ? this.states + POLL_INTERVAL : FAR) | 0;
  }

  fits(bytes: number): boolean {
    return this.bytes + bytes <= this.mostBytes;
  }

  get mostBytes(): number {
    return this.memoryMb * MEGABYTE;
  }

  get memoryMb(): number {
    return this.settings.limit?.memoryMb ?? DEFAULT_MEMORY_MB;
  }

  /** Runs `create`, which allocates `bytes` and makes `freed` bytes garbage, if the limit allows. */
  allocate<Made>(bytes: number, freed: number, create: () => Made): Made {
    if (!this.fits(bytes - freed)) this.outgrow();
    const made = create();
    this.bytes += bytes - freed;
    return made;
  }

  /** A string or an object is kept. Its true size is unknown, so the heap itself is watched too. */
  keep(bytes: number): void {
    if (!this.fits(bytes)) this.outgrow();
    if (++this.additions % HEAP_INTERVAL === 0) this.watchHeap();
    this.bytes += bytes;
  }

  /** Only Node tells, and only there does a full heap end the process with no error to catch. */
  watchHeap(): void {
    const heap = globalThis.process?.getBuiltinModule?.("node:v8").getHeapStatistics();
    if (heap === undefined) return;
    // What was there before may be garbage, so only growth since the lowest point counts.
    this.leastHeap = Math.min(this.leastHeap, heap.used_heap_size);
    const room = Math.max(heap.heap_size_limit - YOUNG_BYTES - this.leastHeap, YOUNG_BYTES);
    if (heap.used_heap_size - this.leastHeap < room * 0.75) return;
    const advice = "if the recurrence does end, raise --max-old-space-size";
    this.stop("has nearly filled the JavaScript heap", "memory", advice);
  }

  outgrow(): never {
    const advice = "if the recurrence does end, raise limit.memoryMb";
    return this.stop(`outgrew its limit of ${this.memoryMb} MB`, "memory", advice);
  }

  private stop(what: string, reason: StopReason, advice?: string): never {
    const message = `the memo ${what} at ${this.states.toLocaleString("en")} states`;
    const error = new LimitError(advice === undefined ? message : `${message}; ${advice}`, reason);
    return abandon(error, this.born);
  }
}
