// Rotas, timetables and teams, by plain `solve` on the constraint model that a user first writes.
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { annealWard, wardCost } from "../../baselines/ward.ts";
import { range } from "../../shared/seeded.ts";
import type { Case, FigureCase } from "../case.ts";
import { medianCost } from "../gaps.ts";
import { ensure } from "../models/industrial/family.ts";
import { teams } from "../models/jobs.ts";
import { gapsIn, makeLessons, schoolWeek } from "../models/school.ts";
import { fullRota, isFullRota, makeWard, wardRota } from "../models/ward.ts";

/** The median over some seeded inputs, with the same time for both. */
function overByHand(
  name: string,
  atMost: number,
  seconds: number,
  ratioOf: (input: number, ms: number) => number,
): FigureCase {
  return {
    kind: "figure",
    name: `rotas: ${name}`,
    unit: "× the cost by hand",
    target: { atMost },
    measure: async (context) => ({
      value: await medianCost(context, ({ seed, limit }) => ratioOf(seed + 1, limit.ms), seconds),
    }),
  };
}

/** What it takes to solve, from the call on. The memory is what is in use at the answer. */
function effortFor(staff: number, seed = 0): { ms: number; bytes: number } {
  const inUse = (): number => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const begun = performance.now();
  const effort = { ms: Infinity, bytes: Infinity };
  const onImproved = (): void => {
    effort.ms = performance.now() - begun;
    effort.bytes = inUse() - before;
  };
  const { answer } = solve(fullRota, staff, { seed, limit: { ms: 60_000 }, onImproved });
  ensure(answer && isFullRota(answer), `no rota for ${staff}`);
  return effort;
}

function full(staff: number): FigureCase {
  return {
    kind: "figure",
    name: `rotas: ${staff} people with no slack`,
    unit: "ms",
    target: { atMost: 1000 },
    measure: async (context) => ({
      value: await medianCost(
        context,
        ({ seed }) => effortFor(context.pick(21, staff, staff), seed).ms,
      ),
    }),
  };
}

export default [
  overByHand("a ward with wishes", 1.25, 4, (input, ms) => {
    const ward = makeWard(input);
    const { answer, cost = Infinity } = solve(wardRota, ward, { limit: { ms } });
    ensure(!answer || wardCost(ward, answer) === cost, "a wrong cost");
    return cost / annealWard(ward, ms);
  }),
  overByHand("teams by m.compute", 1.03, 3, (input, ms) => {
    const job = teams(input);
    const problem = constraints((m) => {
      const teamOf = m.ints(120, 0, 23);
      for (const team of range(24)) m.require(m.count(teamOf, team).eq(5));
      m.minimize(m.compute(teamOf, (...values) => job.score(values)));
      return teamOf;
    });
    const { answer, cost = Infinity } = solve(problem, undefined, { limit: { ms } });
    const isEven = range(24).every(
      (team) => !answer || answer.filter((own) => own === team).length === 5,
    );
    ensure(isEven && (!answer || Math.abs(job.score(answer) - cost) < 1e-6), "wrong teams");
    return cost / job.byHand(ms);
  }),
  {
    kind: "figure",
    name: "rotas: a school's timetable",
    unit: "idle gaps",
    target: { atMost: 3 },
    measure: async (context) => ({
      value: await medianCost(
        context,
        ({ seed, limit }) => {
          const lessons = makeLessons(seed + 1);
          const { answer, cost = Infinity } = solve(schoolWeek, lessons, { limit });
          ensure(!answer || gapsIn(lessons, answer) === cost, "a wrong cost");
          return cost;
        },
        3,
      ),
    }),
  },
  full(42),
  full(105),
  {
    kind: "figure",
    name: "rotas: ten times the people",
    unit: "× the time to a first answer",
    target: { atMost: 15 },
    measure({ pick }) {
      const staff = pick(21, 42, 105);
      effortFor(staff);
      const [small, large] = [effortFor(staff), effortFor(pick(2, 10, 10) * staff)];
      const memory = large.bytes / small.bytes;
      return {
        value: large.ms / small.ms,
        note: `${memory.toFixed(1)}× the memory, from ${staff} people`,
        shortfalls: memory > 15 ? ["more than 15× the memory"] : [],
      };
    },
  },
] satisfies Case[];
