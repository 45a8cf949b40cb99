import { constraints } from "backtrail/constraints";
import { range, seeded } from "../../shared/seeded.ts";

const [FEATURES, OPTIONS, RULES, BUDGET] = [40, 5, 260, 15_000];

interface Catalogue {
  /** An option of one feature bans some of another's. */
  bans: { feature: number; option: number; other: number; banned: number[] }[];
  prices: number[][];
}

export function makeCatalogue(seed: number): Catalogue {
  const random = seeded(seed);
  const below = (count: number): number => Math.floor(random() * count);
  return {
    bans: range(RULES).map((rule) => {
      const feature = below(FEATURES);
      const banned = range(rule % 2 === 0 ? 1 : 3).map(() => below(OPTIONS));
      return {
        feature,
        option: below(OPTIONS),
        other: (feature + 1 + below(6)) % FEATURES,
        banned,
      };
    }),
    prices: range(FEATURES).map(() => range(OPTIONS).map((option) => option * (50 + below(200)))),
  };
}

export const product = constraints((m, { bans, prices }: Catalogue) => {
  const options = m.ints(FEATURES, 0, OPTIONS - 1);
  bans.forEach(({ feature, option, other, banned }, rule) =>
    m.require(options[feature].eq(option).implies(options[other].in(banned).not()), `rule ${rule}`),
  );
  m.require(
    m.sum(options.map((option, feature) => m.element(prices[feature], option))).le(BUDGET),
    "budget",
  );
  return options;
});

export function isAllowed({ bans, prices }: Catalogue, options: number[]): boolean {
  return (
    bans.every(
      ({ feature, option, other, banned }) =>
        options[feature] !== option || !banned.includes(options[other]),
    ) && options.reduce((sum, option, feature) => sum + prices[feature][option], 0) <= BUDGET
  );
}
