import { count, solve } from "backtrail";
import { countQueensByCopying, countQueensWithDomains } from "../../baselines/queens.ts";
import { countSchedules } from "../../baselines/schedules.ts";
import { shortestTour } from "../../baselines/shortest-tour.ts";
import { countTrominoTilings } from "../../baselines/tromino-tilings.ts";
import { countOf, optimumOf } from "../answers.ts";
import type { Case } from "../case.ts";
import { queensWithDomains, queensWithPlainArrays } from "../models/queens.ts";
import { schedules } from "../models/schedules.ts";
import { scatterCities, tour } from "../models/shortest-tour.ts";
import { trominoTilings } from "../models/tromino-tilings.ts";
import { warmUp } from "../warm-up.ts";

export default [
  {
    kind: "ratio",
    name: "engine: branch and bound",
    against: "hand-written recursion",
    flat: true,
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
    flat: true,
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
    flat: true,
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
  {
    kind: "ratio",
    name: "engine: immer state, flat arrays",
    against: "hand-written copying",
    setup({ pick }) {
      warmUp();
      const size = pick(6, 10, 11);
      return {
        note: `${size} queens`,
        subject: () => countOf(count(queensWithPlainArrays, size)),
        baseline: () => countQueensByCopying(size),
      };
    },
  },
  {
    kind: "ratio",
    name: "engine: immer state, nested objects",
    against: "hand-written copying",
    setup({ pick }) {
      warmUp();
      const jobs = pick(5, 9, 10);
      const durations = Array.from({ length: jobs }, (_, job) => jobs + 1 - job);
      const workshop = { durations, machines: 4, deadline: 2 * jobs };
      return {
        note: `${jobs} jobs on 4 machines`,
        subject: () => countOf(count(schedules, workshop)),
        baseline: () => countSchedules(workshop),
      };
    },
  },
] satisfies Case[];
