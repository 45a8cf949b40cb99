import { grouped } from "../shared/text.ts";
import type { TileGraph } from "./tiles.ts";

const MOST_NAMED = 8;

/** Why the tiles form no chain. By Euler's theorem, these are the only two possible reasons. */
export function obstacle({ pips, from, turnsAt, odd, isRing }: TileGraph): string | undefined {
  if (odd.length > (isRing ? 0 : 2)) {
    const named = odd.slice(0, MOST_NAMED).map((vertex) => pips[vertex]);
    const list = named.join(", ") + (odd.length > MOST_NAMED ? ", …" : "");
    return `${grouped(odd.length)} values (${list}) appear an odd number of times, but ${isRing ? "a ring has no ends" : "a chain has only two ends"}`;
  }
  if (pips.length === 0) return undefined;
  const reached = new Set([0]);
  for (const vertex of reached) for (const turn of turnsAt[vertex]) reached.add(from[turn ^ 1]);
  if (reached.size === pips.length) return undefined;
  const apart = pips.find((_, vertex) => !reached.has(vertex));
  return `the tiles fall into separate groups: none lead from ${pips[0]} to ${apart}`;
}

/** The vertices at which a chain can start. */
export function starts(graph: TileGraph): number[] {
  if (obstacle(graph) !== undefined) return [];
  return graph.odd.length > 0 ? graph.odd : [...graph.pips.keys()];
}
