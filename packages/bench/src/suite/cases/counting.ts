import { deepStrictEqual } from "node:assert/strict";
import { best, solve } from "backtrail";
import { findConflict } from "backtrail/constraints";
import loadHighs from "highs";
import { bestByHighs, type League } from "../../baselines/squads.ts";
import type { Case, Context } from "../case.ts";
import { makeFantasy, makeLineUp, squad, type Staffing, staffing } from "../models/counting.ts";

const LIMIT = { ms: 30_000 };
/** Both are a few shifts short, so that a conflict needs every rule. */
const WEEK: Staffing = { people: 8, days: 7, most: 5, need: 6 };
const MONTH: Staffing = { people: 200, days: 28, most: 20, need: 143 };

/** The first call in a process, as a script that asks one question would see it. */
function timed(
  name: string,
  atMost: number,
  run: (context: Context) => unknown,
  expect: (context: Context) => unknown,
): Case {
  return {
    kind: "figure",
    name: `counting: ${name}`,
    unit: "ms",
    target: { atMost },
    async measure(context) {
      const expected = await expect(context);
      const started = performance.now();
      const answer = run(context);
      const value = performance.now() - started;
      deepStrictEqual(answer, expected);
      return { value };
    },
  };
}

function shortageCases(name: string, full: Staffing, atMost: number): Case[] {
  const inputOf = ({ pick }: Context): Staffing => pick(WEEK, full, full);
  const explain = (context: Context): unknown => {
    const { status, labels } = findConflict(staffing, inputOf(context), { limit: LIMIT });
    return [status, labels.length];
  };
  return [
    timed(
      `${name}, refuted`,
      atMost,
      (context) => solve(staffing, inputOf(context), { limit: LIMIT }).status,
      () => "infeasible",
    ),
    timed(`${name}, explained`, atMost, explain, (context) => [
      "infeasible",
      inputOf(context).people + inputOf(context).days,
    ]),
  ];
}

function proved(league: League, count: number): unknown {
  const { status, solutions } = best(squad, league, count, { limit: LIMIT });
  return status === "optimal" ? solutions.map(({ cost }) => cost) : status;
}

const fantasyOf = ({ pick }: Context): League => makeFantasy(pick(40, 500, 500));

export default [
  ...shortageCases("an understaffed week", WEEK, 100),
  ...shortageCases("an understaffed month of 200 people", MONTH, 2000),
  timed(
    "the five best line-ups",
    1000,
    () => proved(makeLineUp(), 5),
    () => [1412, 1411, 1411, 1410, 1410],
  ),
  {
    kind: "ratio",
    name: "counting: the best fantasy squad",
    against: "highs",
    target: { atMost: 1 },
    async setup(context) {
      const [league, highs] = [fantasyOf(context), await loadHighs()];
      const subject = (): unknown => {
        const { status, cost } = solve(squad, league, { limit: LIMIT });
        return status === "optimal" ? [cost] : status;
      };
      return { subject, baseline: () => bestByHighs(highs, league, 1) };
    },
  },
  timed(
    "the 20 best fantasy squads",
    5000,
    (context) => proved(fantasyOf(context), context.pick(2, 20, 20)),
    async (context) => bestByHighs(await loadHighs(), fantasyOf(context), context.pick(2, 20, 20)),
  ),
] satisfies Case[];
