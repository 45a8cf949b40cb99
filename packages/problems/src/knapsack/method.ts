import { type MethodRequest, type Outcome, solveAsync } from "backtrail";
import { Core } from "./core.ts";
import type { KnapsackAnswer, KnapsackInput } from "./input.ts";
import { problem } from "./problem.ts";
import { toAnswer, scaleInstance } from "./scaled-instance.ts";

/** A packing, its share of those that led to it, and its places in two lists. */
const BYTES_A_PACKING = 160;
/** Packings are objects, so they must also fit the JavaScript heap. */
const MOST_MEMORY_MB = 1024;
/** From so many packings on, and at each doubling, `lds` gets a node for each `SCOUT_RATE` of them. */
const SCOUT_FROM = 2 ** 17;
const SCOUT_RATE = 16;

/**
 * A node is one packing merged. Where many packings are about as good, as in a subset sum, the core
 * doubles with each item until one fills the sack, and the engine's searches find that one sooner.
 */
export async function packFromCore(
  input: KnapsackInput,
  { budget, options }: MethodRequest<KnapsackAnswer>,
): Promise<Outcome<KnapsackAnswer>> {
  const instance = scaleInstance(input);
  const core = new Core(instance);
  const mostBytes = Math.min(options.limit?.memoryMb ?? Infinity, MOST_MEMORY_MB) * 2 ** 20;
  let [answer, value] = [toAnswer(instance, core.copies()), core.value];

  async function scout(strategy: "lds" | "restarts", nodes: number): Promise<void> {
    const found = await budget.delegate((rest) => {
      const limit = { ...rest.limit, nodes: Math.min(nodes, rest.limit?.nodes ?? Infinity) };
      return solveAsync(problem, input, { ...rest, strategy, limit, betterThan: answer.value });
    });
    if ("answer" in found && found.answer) answer = found.answer;
    value = Math.round(answer.value * instance.valueScale);
    core.raise(value);
  }

  budget.reportBound(() => core.bound() / instance.valueScale);
  for (let scoutAt = SCOUT_FROM; ; core.grow()) {
    const { length } = core.packings;
    const bytes = 2 * length * BYTES_A_PACKING;
    if (core.value > value) [answer, value] = [toAnswer(instance, core.copies()), core.value];
    if (!core.isProved && bytes > mostBytes) await scout("restarts", 2 * length);
    else if (!core.isProved && length >= scoutAt) {
      scoutAt = 2 * length;
      await scout("lds", Math.ceil(length / SCOUT_RATE) + instance.items.length);
    }
    if (budget.beats(answer.value)) budget.report({ answer, cost: answer.value });
    if (core.isProved) return { status: "optimal", answer, cost: answer.value };
    if (budget.isPauseDue) await budget.pause();
    budget.hold(bytes, MOST_MEMORY_MB);
    budget.spend(length);
  }
}
