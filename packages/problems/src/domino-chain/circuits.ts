import { memo, type Request, type Stats } from "backtrail";
import { type Bundle, joins, reduce } from "./core.ts";
import { Pacer } from "./pacer.ts";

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
export function circuitCounter(options: Request["options"]): CircuitCounter {
  const pacer = new Pacer(options);
  const circuits = memo<[string], bigint>(
    (self, core) => {
      if (core === "") return 1n;
      pacer.enter();
      let total = 0n;
      for (const rest of joins(core)) total += rest.factor * self(rest.core);
      pacer.leave();
      return total;
    },
    { limit: { memoryMb: options.limit?.memoryMb } },
  );
  return {
    async count(bundles) {
      const { factor, core } = reduce(bundles);
      return factor * (await pacer.finish(() => circuits(core)));
    },
    stats: () => ({ nodes: pacer.nodes, ...circuits.stats }),
  };
}
