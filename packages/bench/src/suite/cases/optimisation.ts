import type { Case } from "../case.ts";

/** The states that RPID's A* expands. */
const MOST_NODES: Record<string, number> = {
  "Dumas/n100w60.001.txt": 189_571,
  "Dumas/n200w40.001.txt": 116_252,
};

export default [
  {
    kind: "data",
    name: "tsptw: published instances",
    plugin: () => import("backtrail/problems/tsptw"),
    folder: "tsptw",
    seconds: 40,
    target: { atLeast: 40 },
    miss: ({ stats }, _, name) =>
      stats.nodes > (MOST_NODES[name] ?? Infinity)
        ? `${stats.nodes} nodes, against RPID's ${MOST_NODES[name]}`
        : undefined,
  },
  {
    kind: "data",
    name: "knapsack: published instances",
    plugin: () => import("backtrail/problems/knapsack"),
    folder: "knapsack",
    seconds: 10,
    target: "all",
  },
  {
    kind: "data",
    name: "knapsack: published instances, by astar",
    plugin: () => import("backtrail/problems/knapsack"),
    folder: "knapsack",
    seconds: 10,
    strategy: "astar",
    target: "all",
  },
  {
    kind: "data",
    name: "graph-coloring: published instances",
    plugin: () => import("backtrail/problems/graph-coloring"),
    folder: "graph-coloring",
    seconds: 30,
    target: "all",
  },
  {
    kind: "data",
    name: "graph-coloring: sparse instances",
    plugin: () => import("backtrail/problems/graph-coloring"),
    folder: "graph-coloring-hard",
    filter: (name) => /mug|FullIns/.test(name),
    seconds: 5,
    target: "all",
  },
] satisfies Case[];
