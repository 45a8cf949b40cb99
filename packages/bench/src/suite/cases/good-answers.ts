// How good an answer `auto` has when a time limit stops it. Each figure is the median of three seeds.
import { readInstances } from "#engine";
import { type AnyProblem, cursor, type Plugin, run, solve } from "backtrail";
import { bestFirst, deal, isSorted, pour, type Pour } from "../../baselines/ball-sort.ts";
import { insertCheapest, planVans, priceOf } from "../../baselines/jobs.ts";
import { annealTimetable } from "../../baselines/timetable.ts";
import { cpuMs } from "../../shared/machine.ts";
import { range } from "../../shared/seeded.ts";
import { optimumOf } from "../answers.ts";
import type { Case, Context, Figure, FigureCase } from "../case.ts";
import { gaps, type Instance, medianCost, type Solver } from "../gaps.ts";
import { ballSort } from "../models/ball-sort.ts";
import { bookings, rotaBySeats, route, seating, timetable } from "../models/everyday.ts";
import { beginnersShop, readShop, shop } from "../models/job-shop.ts";
import { flexibleShop, type Job, teams, vans } from "../models/jobs.ts";
import { keyedTour, pricedQueens, sack, scenes, tolls } from "../models/proofs.ts";
import * as routes from "../models/routes.ts";
import { scatterCities, tour as shortestTour } from "../models/shortest-tour.ts";

const TUNED: Instance[] = [
  ["tsp/berlin52.tsp", 7542],
  ["tsp/kroA100.tsp", 21282],
  ["tsp/a280.tsp", 2579],
  ["sop/kro124p.1.sop", 39420],
  ["cvrp/A-n45-k7.txt", 1146],
  ["cvrp/A-n80-k10.txt", 1763],
  ["jobshop/ft10.txt", 930],
  ["jobshop/la21.txt", 1046],
];
const TIME_WINDOWS: Instance[] = [
  ["n150w120.001.txt", 734],
  ["n200w140.001.txt", 834],
  ["rc_204.1.txt", 878.64],
  ["rc_208.1.txt", 789.25],
];
/** With the colors that are asked for, which are up to one above the best known. */
const GRAPHS: Instance[] = [
  ["le450_5a.col", 5],
  ["le450_15a.col", 16],
  ["DSJC125.5.col", 18],
];
const KINDS: Record<
  string,
  { read: (text: string) => unknown; tuned: AnyProblem; beginners?: AnyProblem }
> = {
  tsp: { read: routes.readTour, tuned: routes.tour, beginners: routes.beginnersTour },
  sop: { read: routes.readOrdering, tuned: routes.ordering },
  cvrp: { read: routes.readFleet, tuned: routes.fleet, beginners: routes.beginnersFleet },
  jobshop: { read: readShop, tuned: shop, beginners: beginnersShop },
};

/** Throws unless the result's moves are a solution at its cost. */
function solverOf(problem: AnyProblem, input: unknown): Solver {
  return (options) => {
    const result = solve(problem, input, options);
    if (!("moves" in result) || !result.moves) return problem.maximize ? -Infinity : Infinity;
    const walk = cursor(problem, input);
    const isLegal = result.moves.every((move) => walk.moves().includes(move) && walk.push(move));
    if (!isLegal || !walk.isGoal() || walk.cost !== result.cost)
      throw new Error("a solution does not replay");
    return walk.cost;
  };
}

function published(
  variant: (kind: (typeof KINDS)[string]) => AnyProblem,
): (file: string, text: string) => Solver {
  return (file, text) => {
    const kind = KINDS[file.split("/")[0]];
    return solverOf(variant(kind), kind.read(text));
  };
}

function byPlugin(
  load: () => Promise<{ default: Plugin }>,
): (file: string, text: string) => Promise<Solver> {
  return async (_, text) => {
    const { default: plugin } = await load();
    const [{ raw }] = await readInstances(plugin, [text]);
    return async (options) => (await run(plugin, raw, options)).cost ?? Infinity;
  };
}

function everyday(
  name: string,
  make: () => AnyProblem,
  unit: string,
  target: FigureCase["target"],
): FigureCase {
  const measure: FigureCase["measure"] = async (context) => ({
    value: await medianCost(context, solverOf(make(), null)),
  });
  return { kind: "figure", name: `good answers: ${name}`, unit, target, measure };
}

/** The mean over some seeded inputs, with the same time for both. */
function job(name: string, make: (seed: number) => Job, atMost: number): FigureCase {
  return {
    kind: "figure",
    name: `good answers: ${name}`,
    unit: "× the cost by hand",
    target: { atMost },
    async measure({ pick }) {
      const ms = pick(100, 1000, 3000);
      const ratios: number[] = [];
      for (const seed of pick([1], [1], [1, 2, 3, 4, 5])) {
        const made = make(seed);
        ratios.push(
          (await solverOf(made.problem, null)({ seed: 0, limit: { ms } })) / made.byHand(ms),
        );
      }
      const note = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
      return { value: routes.sum(ratios) / ratios.length, note };
    },
  };
}

/** What a strategy proves in t, `auto` should prove within a limit of 4t + 1 s. */
function proof(
  name: string,
  make: (size: number) => AnyProblem,
  sizes: [number, number, number],
  strategy: "dfs" | "dp" | "astar",
): FigureCase {
  return {
    kind: "figure",
    name: `good answers: a proof of ${name}`,
    unit: "of the limit",
    target: { atMost: 0.99 },
    measure({ pick }) {
      const problem = make(pick(...sizes));
      const alone = solve(problem, null, { strategy });
      const ms = 4 * alone.stats.ms + 1000;
      const result = solve(problem, null, { limit: { ms } });
      if (result.status === "optimal" && result.cost !== optimumOf(alone))
        throw new Error(`auto proved ${result.cost}, and ${strategy} ${alone.cost}`);
      const note = `${result.status} in ${Math.round(result.stats.ms)} ms, against ${Math.round(alone.stats.ms)} ms for ${strategy}`;
      return { value: result.stats.ms / ms, note };
    },
  };
}

/** The same deals for both, in turn, with the time to warm up. */
function hints({ pick }: Context): Figure {
  const ways = [
    (game) => solve(ballSort, game, { limit: { solutions: 1 } }).moves,
    bestFirst,
  ] satisfies (typeof bestFirst)[];
  const [own, byHand] = ways.map(() => ({ ms: 0, moves: 0 }));
  const games = range(pick(1, 15, 50)).map((seed) => deal(seed + 1, pick(4, 12, 12)));
  for (const game of games) {
    const paths = [own, byHand].map((sums, way): readonly Pour[] | undefined => {
      const begun = cpuMs();
      const path = ways[way](game);
      sums.ms += cpuMs() - begun;
      sums.moves += path?.length ?? 0;
      return path;
    });
    if (paths.some(Boolean) && !paths.every((path) => path && isSorted(path.reduce(pour, game))))
      throw new Error("a hint does not sort the balls");
  }
  return {
    value: own.ms / byHand.ms,
    note: `${games.length} deals of a ball sort on an immer reducer; ${own.moves} moves against ${byHand.moves}`,
    shortfalls: own.moves > 1.1 * byHand.moves ? ["over 10% more moves"] : [],
  };
}

const FOR_BEGINNERS = TUNED.filter(([file]) => /berlin52|A-n45|ft10/.test(file));

export default [
  gaps(
    "good answers: tuned models",
    ["optimisation", TUNED],
    published(({ tuned }) => ({ ...tuned, allows: undefined })),
    { atMost: 2 },
  ),
  gaps(
    "good answers: with allows",
    ["optimisation", TUNED],
    published(({ tuned }) => tuned),
    { atMost: 2.5 },
  ),
  gaps(
    "good answers: beginners' models",
    ["optimisation", FOR_BEGINNERS],
    published(({ beginners }) => beginners!),
    { atMost: 4 },
  ),
  everyday("seating 120 guests", seating, "of liking", { atLeast: 700 }),
  everyday("a route of 50 stops", route, "long", { atMost: 5310 }),
  everyday("a rota, cheapest first", () => rotaBySeats(0), "of penalty", { atMost: 200 }),
  everyday("a rota, least worked first", () => rotaBySeats(1.5), "of penalty", { atMost: 200 }),
  {
    kind: "figure",
    name: "good answers: bookings of a room",
    unit: "% below the optimum",
    async measure(context) {
      const { problem, most } = bookings();
      return { value: 100 * (1 - (await medianCost(context, solverOf(problem, null))) / most) };
    },
  },
  {
    kind: "figure",
    name: "good answers: a timetable of exams",
    unit: "% above hand-written annealing",
    async measure(context) {
      const { problem, exams } = timetable();
      const cost = await medianCost(context, solverOf(problem, null));
      const byHand = await medianCost(context, ({ seed, limit }) =>
        annealTimetable(exams, seed, limit.ms),
      );
      return { value: 100 * (cost / byHand - 1), note: `a penalty of ${cost} against ${byHand}` };
    },
  },
  job("teams, by one score", teams, 1.08),
  job("vans with time windows", vans, 1.04),
  job("a flexible shop", flexibleShop, 1.5),
  {
    kind: "figure",
    name: "good answers: an urgent order, from start in 100 ms",
    unit: "above cheapest insertion",
    target: { atMost: 0 },
    measure({ pick }) {
      const rounds = planVans(vans(1).day, pick(20, 500, 500));
      const start = rounds.flatMap((round) => [...round, 0]);
      const { problem, day } = vans(1, 81);
      const { cost = Infinity } = solve(problem, null, { start, limit: { ms: 100 } });
      insertCheapest(rounds, 81, day);
      return { value: cost - priceOf(rounds, day) };
    },
  },
  {
    kind: "figure",
    name: "good answers: a hint, by one solution",
    unit: "× the time by hand",
    target: { atMost: 1.5 },
    measure: hints,
  },
  proof("talent scheduling", scenes, [8, 17, 19], "astar"),
  proof("a knapsack with no key", sack, [20, 300, 500], "dp"),
  proof("priced queens", pricedQueens, [6, 13, 14], "dfs"),
  proof("a way across a grid", tolls, [10, 700, 1200], "astar"),
  proof("a tour with a key", keyedTour, [8, 20, 23], "astar"),
  gaps(
    "good answers: tsptw",
    ["tsptw-large", TIME_WINDOWS],
    byPlugin(() => import("backtrail/problems/tsptw")),
    { atMost: 1, isWorst: true },
  ),
  gaps(
    "good answers: graph-coloring",
    ["graph-coloring-hard", GRAPHS],
    byPlugin(() => import("backtrail/problems/graph-coloring")),
    { atMost: 0, isWorst: true, seconds: 10 },
  ),
  {
    kind: "ratio",
    name: "good answers: what they add to a proof",
    against: "dfs alone",
    target: { atMost: 1.25 },
    setup({ pick }) {
      const cities = scatterCities(pick(8, 18, 19));
      return {
        note: `the shortest tour of ${cities.size} cities, by auto`,
        subject: () => optimumOf(solve(shortestTour, cities)),
        baseline: () => optimumOf(solve(shortestTour, cities, { strategy: "dfs" })),
      };
    },
  },
] satisfies Case[];
