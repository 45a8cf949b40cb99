import type { MethodRequest, Outcome } from "backtrail";
import { Core } from "./core.ts";
import type { KnapsackAnswer, KnapsackInput } from "./input.ts";
import { toAnswer, scaleInstance } from "./scaled-instance.ts";

/** A packing, its share of those that led to it, and its places in two lists. */
const BYTES_A_PACKING = 160;
/** Packings are objects, so they must also fit the JavaScript heap. */
const MOST_MEMORY_MB = 1024;

/** A node is one packing merged. */
export async function packFromCore(
  input: KnapsackInput,
  { budget }: MethodRequest<KnapsackAnswer>,
): Promise<Outcome<KnapsackAnswer>> {
  const instance = scaleInstance(input);
  const core = new Core(instance);
  const best = (): { answer: KnapsackAnswer; cost: number } => {
    const answer = toAnswer(instance, core.copies());
    return { answer, cost: answer.value };
  };
  budget.reportBound(() => core.bound() / instance.valueScale);
  for (;;) {
    if (budget.beats(core.value / instance.valueScale)) budget.report(best());
    if (core.isProved) return { status: "optimal", ...best() };
    if (budget.isPauseDue) await budget.pause();
    budget.hold(2 * core.packings.length * BYTES_A_PACKING, MOST_MEMORY_MB);
    budget.spend(core.packings.length);
    core.grow();
  }
}
