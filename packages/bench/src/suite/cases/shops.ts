// A shop with changeovers and shifts, against the annealer that a programmer would write.
import { type Limit, solve } from "backtrail";
import type { Case } from "../case.ts";
import { firstPlans } from "../growth.ts";
import { ensure } from "../models/industrial/family.ts";
import { sum } from "../models/routes.ts";
import {
  byHand,
  byOptions,
  byPairs,
  makeWorkshop,
  verified,
  type Workshop,
} from "../models/workshop.ts";

/** It throws on a false answer. */
function costOf(model: typeof byOptions, shop: Workshop, options: { limit: Limit }): number {
  const { answer, cost } = solve(model, shop, options);
  ensure(answer, "no plan was found");
  ensure(verified(shop, answer) === cost, "a wrong cost");
  return cost;
}

function againstHand(name: string, model: typeof byOptions, atMost: number): Case {
  return {
    kind: "figure",
    name: `shops: changeovers ${name}`,
    unit: "× the cost by hand",
    target: { atMost },
    measure({ pick }) {
      const ms = pick(50, 1500, 3000);
      const ratios = pick([1], [1], [1, 2, 3, 4, 5]).map((seed) => {
        const shop = makeWorkshop(seed, pick(10, 30, 30));
        const limit = pick<Limit>({ solutions: 1 }, { ms }, { ms });
        return costOf(model, shop, { limit }) / Math.max(1, byHand(shop, ms));
      });
      const note = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
      return { value: sum(ratios) / ratios.length, note };
    },
  };
}

export default [
  againstHand("by a rule for each pair", byPairs, 1.5),
  againstHand("by setup and closed", byOptions, 1.1),
  ...firstPlans(
    "shops",
    "orders",
    ({ pick }) => pick(3, 60, 60),
    (size) => {
      const shop = makeWorkshop(1, size);
      return (options) => costOf(byOptions, shop, options);
    },
  ),
] satisfies Case[];
