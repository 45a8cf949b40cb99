import { memo, type MethodRequest, type Stats } from "backtrail";
import { type Bundle, joins, reduce } from "./core.ts";
import type { Chain } from "./tiles.ts";

/** A memo keeps what it has finished, so a pause is a throw and a new call. */
const PAUSE = new Error("paused");
/** A new call first goes down to where the last one was. It may take this many times as many nodes. */
const NODES_A_DESCENT = 5;

export interface CircuitCounter {
  /** Throws `LimitError`. */
  count(bundles: readonly Bundle[]): Promise<bigint>;
  stats(): Partial<Stats>;
}

/**
 * Counts the ways to pair up the edge ends at every vertex so that all edges form one circuit.
 * An edge into vertex 0 must go on along one of the others, and the two then act as a single
 * edge. That leaves a smaller graph, which remembers nothing of where a chain has been, so far
 * fewer states arise than over (tiles used, open end).
 */
export function circuitCounter({ options, budget }: MethodRequest<Chain>): CircuitCounter {
  let [entered, pauseAfter] = [0, Infinity];
  const circuits = memo<[string], bigint>(
    (self, core) => {
      if (core === "") return 1n;
      if (++entered > pauseAfter && budget.isPauseDue) throw PAUSE;
      budget.spend();
      let total = 0n;
      for (const rest of joins(core)) total += rest.factor * self(rest.core);
      pauseAfter = Math.min(pauseAfter, NODES_A_DESCENT * entered);
      return total;
    },
    { limit: { memoryMb: options.limit?.memoryMb } },
  );
  return {
    async count(bundles) {
      const { factor, core } = reduce(bundles);
      for (;;) {
        await budget.pause();
        [entered, pauseAfter] = [0, Infinity];
        try {
          return factor * circuits(core);
        } catch (thrown) {
          if (thrown !== PAUSE) throw thrown;
        }
      }
    },
    stats: () => ({ ...circuits.stats }),
  };
}
