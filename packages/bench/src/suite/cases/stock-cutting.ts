import type { Case, DataCase } from "../case.ts";

const plugin: DataCase["plugin"] = () => import("backtrail/problems/stock-cutting");

export default [
  {
    kind: "data",
    name: "stock-cutting: cut lists",
    plugin,
    folder: "cut-lists",
    seconds: 10,
    target: "all",
  },
  {
    kind: "data",
    name: "stock-cutting: bin packing",
    plugin,
    folder: "bin-packing",
    seconds: 10,
    target: { atLeast: 130 },
    beside: "first_fit_decreasing",
    miss({ cost = Infinity, stats }, optimum) {
      if (cost > optimum + 1) return `${cost} bars, where ${optimum} will do`;
      return stats.ms > 11_000 ? "overran its time limit by more than a second" : undefined;
    },
  },
] satisfies Case[];
