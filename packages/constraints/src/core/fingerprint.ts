import type { Compiled } from "./compiled.ts";

/**
 * A hash of every number in a network that has yet to be searched. Undefined if it holds a function,
 * such as that of an `m.test`, since two that look alike may then differ.
 */
export function fingerprintOf({ network, objectives }: Compiled): number | undefined {
  const { lower, clauses, propagators } = network;
  const digits = objectives.map(({ high, low, scale }) => [high, low, scale]);
  const whole = [lower, clauses.items.subarray(0, clauses.size), digits, propagators];
  /** An object stands for the place at which it was first met. The loop also meets what it adds. */
  const places = new Map<object, number>([[whole, 0]]);
  let hash = 1;
  const mix = (word: number): void => {
    hash = (Math.imul(hash ^ (hash >>> 15) ^ word, 0x2c1b3c6d) + 1) | 0;
  };
  for (const item of places.keys()) {
    const parts = Symbol.iterator in item ? (item as Iterable<unknown>) : Object.values(item);
    for (const part of parts) {
      if (typeof part === "function") return undefined;
      if (typeof part === "object" && part !== null) {
        if (!places.has(part)) places.set(part, places.size);
        mix(places.get(part)!);
      } else mix(Number(part) ^ Math.imul(Number(part) / 2 ** 32, 31));
    }
    mix(places.size);
  }
  return hash;
}
