import { deepStrictEqual, ok } from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { count, cursor, solve } from "backtrail";
import { type ConstraintProblem, constraints, findConflict } from "backtrail/constraints";
import { culpritsByLogicSolver, type Project } from "../../baselines/logic-solver.ts";
import { countOf } from "../answers.ts";
import type { Case } from "../case.ts";
import { bytesInUse } from "../growth.ts";
import { type Job, jobShop, sendMoreMoney, zebra } from "../models/constraints.ts";
import { isResolved, makeProject, resolver } from "../models/resolver.ts";
import { makeStaff, penaltyOf, rota } from "../models/rota.ts";
import { range } from "../../shared/seeded.ts";

function puzzleCase<Answer>(
  name: string,
  problem: ConstraintProblem<undefined, Answer>,
  answer: Answer,
): Case {
  return {
    kind: "figure",
    name: `constraints: ${name}, solved and shown unique`,
    unit: "ms",
    target: { atMost: 5 },
    measure({ pick }) {
      const times = range(pick(1, 41, 41)).map(() => {
        const started = performance.now();
        const result = solve(problem, undefined);
        deepStrictEqual(
          [result.status === "solved" && result.answer, countOf(count(problem, undefined))],
          [answer, 1n],
        );
        return performance.now() - started;
      });
      return {
        value: times.sort((one, other) => one - other)[times.length >> 1],
        note: "the median",
      };
    },
  };
}

function culprits(project: Project): string[] {
  const result = solve(resolver, project);
  if (result.status !== "solved") return findConflict(resolver, project).labels;
  ok(isResolved(project, result.answer));
  return [];
}

function resolverCase(name: string, seed: number, expected: string[]): Case {
  return {
    kind: "ratio",
    name: `constraints: resolver, ${name}`,
    against: "logic-solver",
    target: { atLeast: 1 },
    setup() {
      const project = makeProject(seed, expected.length > 0);
      return {
        subject: () => culprits(project),
        baseline: () => culpritsByLogicSolver(project),
        expected,
      };
    },
  };
}

/** The number of jobs and machines, then for each job its pairs of a machine and a duration. */
async function readJobs(file: string): Promise<Job[]> {
  const text = (await readFile(file, "utf8")).replace(/^#.*/gm, "");
  const [jobs, machines, ...numbers] = text.trim().split(/\s+/).map(Number);
  return range(jobs).map(() =>
    range(machines).map(() => ({ machine: numbers.shift()!, duration: numbers.shift()! })),
  );
}

const chain = constraints((m, size: number) => {
  const starts = m.ints(size, 0, 1e9);
  for (let at = 2; at < size; at++) {
    m.require(starts[at].ge(starts[at - 1].plus(5)).or(starts[at].plus(starts[at - 2]).eq(at)));
  }
  return starts;
});

/** Held, so that freeing one model is not taken off the size of the next. */
const built: unknown[] = [];

function costOfBuilding(size: number): { ms: number; bytes: number } {
  const [before, started] = [bytesInUse(), performance.now()];
  const root = cursor(chain, size);
  const ms = performance.now() - started;
  const bytes = bytesInUse() - before;
  built.push(root);
  ok(root.moves().length > 0);
  return { ms, bytes };
}

function scalingCase(what: string, measure: "ms" | "bytes"): Case {
  return {
    kind: "figure",
    name: `constraints: ${what} of ten times the variables`,
    unit: "times",
    target: { atMost: 13 },
    measure({ pick }) {
      const size = pick(100, 5000, 10_000);
      const [, small, large] = [size, size, 10 * size].map((each) => costOfBuilding(each)[measure]);
      ok(size < 1000 || Math.min(small, large) > 0, "the measure is not positive");
      return { value: large / small, note: `${size} and ${10 * size} variables from 0 to 10^9` };
    },
  };
}

export default [
  puzzleCase("zebra", zebra, [1, 5]),
  puzzleCase("SEND + MORE", sendMoreMoney, 10_652),
  ...range(6).map((index) => resolverCase(`registry ${index + 1}`, index + 1, [])),
  resolverCase("a conflict", 1, ["web", "orm"]),
  {
    kind: "figure",
    name: "constraints: a rota's penalty",
    unit: "points",
    target: { atMost: 100 },
    measure({ pick }) {
      const staff = makeStaff(1);
      const limit = pick<{ ms?: number; nodes?: number }>(
        { nodes: 60_000 },
        { ms: 5000 },
        { ms: 5000 },
      );
      const result = solve(rota, staff, { limit });
      ok("answer" in result && result.answer, "no rota was found");
      deepStrictEqual(result.cost, penaltyOf(staff, result.answer));
      return { value: result.cost, note: "20 people, 28 days, 5 s" };
    },
  },
  {
    kind: "figure",
    name: "constraints: ft10, proved",
    unit: "s",
    target: { atMost: 30 },
    skip: ({ data, size }) =>
      !data ? "needs --data" : size === "tiny" ? "has no tiny size" : undefined,
    async measure({ data }) {
      const jobs = await readJobs(join(data!, "optimisation/jobshop/ft10.txt"));
      const result = solve(jobShop, jobs, { limit: { ms: 60_000 } });
      ok(result.status === "stopped" || (result.status === "optimal" && result.cost === 930));
      return { value: result.stats.ms / 1000, note: `${result.status} at ${result.cost}` };
    },
  },
  scalingCase("building time", "ms"),
  scalingCase("memory", "bytes"),
] satisfies Case[];
