import { count, solve } from "backtrail";
import { countQueensWithDomains } from "../../baselines/queens.ts";
import { shortestTour } from "../../baselines/shortest-tour.ts";
import { countTrominoTilings } from "../../baselines/tromino-tilings.ts";
import { countOf, optimumOf } from "../answers.ts";
import type { Case } from "../case.ts";
import { queensWithDomains } from "../models/queens.ts";
import { scatterCities, tour } from "../models/shortest-tour.ts";
import { trominoTilings } from "../models/tromino-tilings.ts";
import { warmUp } from "../warm-up.ts";

export default [
  {
    kind: "ratio",
    name: "engine: branch and bound",
    against: "hand-written recursion",
    mean: "flat",
    setup({ pick }) {
      warmUp();
      const cities = scatterCities(pick(8, 18, 19));
      return {
        note: `the shortest tour of ${cities.size} cities`,
        subject: () => optimumOf(solve(tour, cities, { strategy: "dfs" })),
        baseline: () => shortestTour(cities),
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: a typed array without undo",
    against: "hand-written recursion",
    mean: "flat",
    setup({ pick }) {
      warmUp();
      const size = pick(8, 12, 13);
      return {
        note: `${size} queens with forward checking`,
        subject: () => countOf(count(queensWithDomains, size)),
        baseline: () => countQueensWithDomains(size),
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: counting by dp",
    against: "recursion with a typed hash table",
    mean: "flat",
    setup({ pick }) {
      warmUp();
      const floor = { width: pick(6, 14, 15), height: pick(6, 15, 15) };
      return {
        note: `tilings of ${floor.width} × ${floor.height} by trominoes`,
        subject: () => countOf(count(trominoTilings, floor, { strategy: "dp" })),
        baseline: () => countTrominoTilings(floor),
      };
    },
  },
] satisfies Case[];
