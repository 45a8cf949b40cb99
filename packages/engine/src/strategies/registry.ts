// The built-in strategies, in the order that users see. scripts/generate.js makes the lists from here.
export { dfs } from "./dfs.ts";
export { dp } from "./dp.ts";
export { bfs } from "./bfs.ts";
export { astar } from "./astar.ts";
export { idastar } from "./idastar.ts";
export { beam } from "./beam.ts";
export { lds } from "./lds.ts";
export { restarts } from "./restarts.ts";
export { anneal } from "./anneal.ts";
