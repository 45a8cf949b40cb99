import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Context, FigureCase } from "./case.ts";
import { sum } from "./models/routes.ts";

export type Instance = [file: string, bestKnown: number];

export type Solver = (options: { seed: number; limit: { ms: number } }) => number | Promise<number>;

export async function medianCost({ pick }: Context, solver: Solver, seconds = 5): Promise<number> {
  const costs: number[] = [];
  for (const seed of pick([0], [0], [0, 1, 2]))
    costs.push(await solver({ seed, limit: { ms: pick(100, 1000, 1000 * seconds) } }));
  return costs.sort((one, other) => one - other)[costs.length >> 1];
}

interface GapTarget {
  atMost: number;
  isWorst?: boolean;
  /** The solver gives a lower bound. */
  isBelow?: boolean;
  seconds?: number;
}

/** The gaps of some files of one folder of the data, summed up by their mean or their worst. */
export function gaps(
  name: string,
  [folder, instances]: [string, Instance[]],
  solverFor: (file: string, text: string) => Solver | Promise<Solver>,
  { atMost, isWorst = false, isBelow = false, seconds = 5 }: GapTarget,
): FigureCase {
  return {
    kind: "figure",
    name,
    unit: isWorst ? "% above, at worst" : `% ${isBelow ? "below" : "above"} the best known`,
    target: { atMost },
    skip: ({ data }) =>
      data && existsSync(join(data, folder)) ? undefined : `needs --data with ${folder}/`,
    async measure(context) {
      const found: [file: string, gap: number][] = [];
      for (const [file, bestKnown] of instances) {
        const solver = await solverFor(
          file,
          readFileSync(join(context.data!, folder, file), "utf8"),
        );
        found.push([
          basename(file).replace(/\.[a-z]+$/, ""),
          (isBelow ? -100 : 100) * ((await medianCost(context, solver, seconds)) / bestKnown - 1),
        ]);
      }
      const values = found.map(([, gap]) => gap);
      const note = found.map(([file, gap]) => `${file} ${gap.toFixed(1)}`).join(", ");
      return { value: isWorst ? Math.max(...values) : sum(values) / values.length, note };
    },
  };
}
