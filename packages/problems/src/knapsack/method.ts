import type { Outcome, Request, StopReason } from "backtrail";
import { Core } from "./core.ts";
import type { KnapsackAnswer, KnapsackInput } from "./input.ts";
import { toAnswer, scaleInstance } from "./scaled-instance.ts";

/** A packing, its share of those that led to it, and its places in two lists. */
const BYTES_A_PACKING = 160;
/** Packings are objects, so they must also fit the JavaScript heap. */
const MOST_MEMORY_MB = 1024;
const PROGRESS_MS = 100;
const SLICE_MS = 30;

/** Runs `Core` within the caller's limits. A node is one packing merged. */
export async function packFromCore(
  input: KnapsackInput,
  { options }: Request<KnapsackAnswer>,
): Promise<Outcome<KnapsackAnswer>> {
  const started = performance.now();
  const { limit = {}, signal } = options;
  const mostPackings =
    (Math.min(limit.memoryMb ?? Infinity, MOST_MEMORY_MB) * 2 ** 20) / BYTES_A_PACKING;
  const instance = scaleInstance(input);
  const core = new Core(instance);
  const best = (): { answer: KnapsackAnswer; cost: number } => {
    const answer = toAnswer(instance, core.copies());
    return { answer, cost: answer.value };
  };
  let [nodes, announced, lastPause, lastProgress] = [0, options.betterThan ?? -1, 0, 0];

  function reasonToStop(ms: number): StopReason | undefined {
    if (signal?.aborted) return "aborted";
    if (ms >= (limit.ms ?? Infinity)) return "time";
    if (nodes + core.packings.length > (limit.nodes ?? Infinity)) return "nodes";
    return 2 * core.packings.length > mostPackings ? "memory" : undefined;
  }

  for (;;) {
    const cost = core.value / instance.valueScale;
    if (cost > announced) {
      announced = cost;
      options.onImproved?.(best());
    }
    if (core.isProved) return { status: "optimal", ...best(), stats: { nodes } };
    const ms = performance.now() - started;
    const reason = reasonToStop(ms);
    const bound = (): number => core.bound() / instance.valueScale;
    if (reason) return { status: "stopped", reason, ...best(), bound: bound(), stats: { nodes } };
    if (ms - lastProgress >= PROGRESS_MS) {
      lastProgress = ms;
      options.onProgress?.({ strategy: "core", nodes, ms, cost, bound: bound() });
    }
    if (ms - lastPause >= SLICE_MS) {
      lastPause = ms;
      await new Promise((resolve) => setTimeout(resolve));
    }
    nodes += core.packings.length;
    core.grow();
  }
}
