// Vans by `m.routes`, against the ruin and recreate that a programmer would write.
import { type Limit, solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import {
  type Day,
  isFeasible,
  priceOf,
  SERVICE,
  VAN_LOAD,
  VAN_PRICE,
} from "../../baselines/jobs.ts";
import { range } from "../../shared/seeded.ts";
import type { Case } from "../case.ts";
import { firstPlans } from "../growth.ts";
import { ensure } from "../models/industrial/family.ts";
import { vans } from "../models/jobs.ts";
import { sum } from "../models/routes.ts";

const customersOf = ({ stops }: Day): number[] => range(stops.length).slice(1);

const byRoutes = constraints((m, day: Day) => {
  const { stops, km } = day;
  const routes = m.routes(customersOf(day), {
    depot: 0,
    vehicles: stops.length,
    distance: (from, to) => km[from][to],
    demand: (stop) => stops[stop].demand,
    capacity: VAN_LOAD,
    service: SERVICE,
    window: (stop) => (stop === 0 ? undefined : [stops[stop].opens, stops[stop].closes]),
  });
  m.minimize(routes.distance.plus(routes.used.times(VAN_PRICE)));
  return routes.rounds;
});

/** It throws on a false answer. */
function costOf(day: Day, options: { limit: Limit }): number {
  const { answer = [], cost } = solve(byRoutes, day, options);
  const rounds = answer.filter(({ length }) => length > 0);
  const served = rounds.flat().sort((one, other) => one - other);
  ensure(served.join() === customersOf(day).join(), "a stop is not served once");
  ensure(
    rounds.every((round) => isFeasible(round, day)),
    "a van is late or overloaded",
  );
  ensure(priceOf(rounds, day) === cost, "a wrong cost");
  return cost;
}

export default [
  {
    kind: "figure",
    name: "rounds: vans by m.routes",
    unit: "× the cost by hand",
    target: { atMost: 1 },
    measure({ pick }) {
      const ms = pick(100, 1000, 3000);
      const ratios = pick([1], [1], [1, 2, 3, 4, 5]).map((seed) => {
        const { day, byHand } = vans(seed, pick(10, 80, 80));
        return costOf(day, { limit: pick<Limit>({ solutions: 3 }, { ms }, { ms }) }) / byHand(ms);
      });
      const note = ratios.map((ratio) => ratio.toFixed(3)).join(", ");
      return { value: sum(ratios) / ratios.length, note };
    },
  },
  ...firstPlans(
    "rounds",
    "stops",
    ({ pick }) => pick(5, 100, 100),
    (size) => {
      const { day } = vans(1, size);
      return (options) => costOf(day, options);
    },
  ),
] satisfies Case[];
