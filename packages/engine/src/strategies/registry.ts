import { anneal } from "./anneal.ts";
import { astar } from "./astar.ts";
import { beam } from "./beam.ts";
import { bfs } from "./bfs.ts";
import { dfs } from "./dfs.ts";
import { dp } from "./dp.ts";
import { idastar } from "./idastar.ts";
import { lds } from "./lds.ts";
import { restarts } from "./restarts.ts";

/** In the order that users see. scripts/generate.js reads the names from here. */
export const BUILT_IN = [dfs, dp, bfs, astar, idastar, beam, lds, restarts, anneal];
