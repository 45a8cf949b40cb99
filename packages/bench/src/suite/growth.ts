import { ok } from "node:assert/strict";
import type { Limit } from "backtrail";
import type { Case, Context } from "./case.ts";

/** What the heap and its array buffers hold, after a collection. */
export function bytesInUse(): number {
  // Array buffers are given back only by the collection after their own.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Gives the cost of a plan, and throws on a false one. */
type Planner = (options: { limit: Limit; onImproved?(): void }) => number;

/** The time and the memory that a first plan takes at ten times a size. */
export function firstPlans(
  topic: string,
  things: string,
  sizeIn: (context: Context) => number,
  plannerFor: (size: number) => Planner,
): Case[] {
  const limit = { solutions: 1 };
  const bytesOf = (plan: Planner): number => {
    const before = bytesInUse();
    let bytes = 0;
    plan({ limit, onImproved: () => void (bytes = bytesInUse() - before) });
    return bytes;
  };
  return [
    {
      kind: "ratio",
      name: `${topic}: a first plan for ten times the ${things}`,
      against: `a tenth of the ${things}`,
      target: { atMost: 15 },
      setup(context) {
        const size = sizeIn(context);
        const [small, large] = [size, 10 * size].map(plannerFor);
        const note = `${10 * size} ${things}`;
        return { subject: () => large({ limit }) > 0, baseline: () => small({ limit }) > 0, note };
      },
    },
    {
      kind: "figure",
      name: `${topic}: memory for ten times the ${things}`,
      unit: "times",
      target: { atMost: 15 },
      measure(context) {
        const size = sizeIn(context);
        const [, small, large] = [size, size, 10 * size].map(plannerFor).map(bytesOf);
        ok(context.size === "tiny" || small > 0, "the measure is not positive");
        const [few, many] = [small, large].map((bytes) => (bytes / 1e6).toFixed(1));
        return { value: large / small, note: `${few} MB for ${size}, ${many} MB for ${10 * size}` };
      },
    },
  ];
}
