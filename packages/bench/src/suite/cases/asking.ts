// Constraint models that are asked again, asked for more than one solution, or asked from a server.
import { deepStrictEqual, ok } from "node:assert/strict";
import { best, type Options, solve, solveAsync } from "backtrail";
import { constraints, type Rule, session } from "backtrail/constraints";
import { range } from "../../shared/seeded.ts";
import type { Case } from "../case.ts";
import { medianCost } from "../gaps.ts";
import { isAllowed, makeCatalogue, product } from "../models/configurator.ts";
import { makeStaff, penaltyOf, type Person, rota, stateRota } from "../models/rota.ts";

/** The time of each click, in order of length. Each picks one of the options that are left. */
function clickTimes(clicks: number): number[] {
  const catalogue = makeCatalogue(1);
  const shop = session(product, catalogue);
  const picks: Rule[] = [];
  const times = range(clicks).map((click) => {
    const started = performance.now();
    const { values } = shop.possible(picks);
    const ms = performance.now() - started;
    const feature = (7 * click) % values.length;
    const option = values[feature][click % values[feature].length];
    picks.push(shop.variables[feature].eq(option));
    const { answer } = shop.solve(picks);
    ok(answer?.[feature] === option && isAllowed(catalogue, answer));
    return ms;
  });
  return times.sort((one, other) => one - other);
}

function clickCase(which: string, atMost: number, place: number): Case {
  return {
    kind: "figure",
    name: `constraints: a configurator's ${which} click`,
    unit: "ms",
    target: { atMost },
    measure({ pick }) {
      const times = clickTimes(pick(2, 12, 12));
      return {
        value: times[Math.round(place * (times.length - 1))],
        note: "40 features, 260 rules",
      };
    },
  };
}

/** So many rules on one table of 3,000 rows, in a ring. */
const ring = constraints((m, rules: number) => {
  const rows = range(3000).map((row) => [1, 26, 676, 7, 11].map((by) => Math.floor(row / by) % 26));
  const letters = m.ints(4 * rules, 0, 25);
  for (const rule of range(rules))
    m.require(
      m.table(
        range(5).map((at) => letters[(4 * rule + at) % letters.length]),
        rows,
      ),
    );
});

export default [
  clickCase("median", 10, 0.5),
  clickCase("slowest", 50, 1),
  {
    kind: "figure",
    name: "constraints: the first of the best five, over what solve reaches",
    unit: "times",
    target: { atMost: 1.01 },
    async measure(context) {
      const staff = makeStaff(1);
      const medianOf = (
        ask: (
          options: Pick<Options, "seed" | "limit">,
        ) => { cost?: number; answer?: Parameters<typeof penaltyOf>[1] } | undefined,
      ) =>
        medianCost(context, (options) => {
          const found = ask(context.size === "tiny" ? { limit: { nodes: 60_000 } } : options);
          ok(found?.answer, "no rota was found");
          deepStrictEqual(found.cost, penaltyOf(staff, found.answer));
          return found.cost!;
        });
      const firstOfFive = await medianOf((options) => best(rota, staff, 5, options).solutions[0]);
      const alone = await medianOf((options) => solve(rota, staff, options));
      return { value: firstOfFive / alone, note: `a rota: ${firstOfFive} against ${alone}` };
    },
  },
  {
    kind: "figure",
    name: "constraints: the longest pause of solveAsync on a rota",
    unit: "ms",
    target: { atMost: 50 },
    async measure({ pick }) {
      let [last, longest] = [0, 0];
      const timed = constraints((m, staff: Person[]) => {
        const shifts = stateRota(m, staff);
        last = performance.now();
        return shifts;
      });
      const note = (): void => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      };
      const timer = setInterval(note);
      await solveAsync(timed, makeStaff(1), { limit: { nodes: pick(1000, 60_000, 60_000) } });
      clearInterval(timer);
      note();
      return { value: longest, note: "outside the model's function" };
    },
  },
  {
    kind: "figure",
    name: "constraints: a hundred rules on one table",
    unit: "ms",
    target: { atMost: 300 },
    measure({ pick }) {
      const { status, stats } = solve(ring, pick(3, 100, 100));
      deepStrictEqual(status, "solved");
      return { value: stats.ms, note: "3,000 rows of five" };
    },
  },
] satisfies Case[];
