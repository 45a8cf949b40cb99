import { starts } from "./obstacle.ts";
import { type Chain, type Tiles, toChain, toGraph } from "./tiles.ts";

/** One chain in linear time: walk until stuck, then back up, splicing in each loop that was missed. */
export function hierholzer(tiles: Tiles): Chain | undefined {
  if (tiles.length === 0) return [];
  const graph = toGraph(tiles);
  const { from, turnsAt } = graph;
  let vertex = starts(graph).at(-1);
  if (vertex === undefined) return undefined;
  const left = [...graph.copies];
  const spent = turnsAt.map(() => 0);
  const walked: number[] = [];
  const settled: number[] = [];
  while (settled.length < tiles.length) {
    const turn: number | undefined = turnsAt[vertex].at(spent[vertex]);
    if (turn === undefined) {
      const last = walked.pop()!;
      settled.push(last);
      vertex = from[last];
    } else if (left[turn >> 1] === 0) {
      spent[vertex]++;
    } else {
      left[turn >> 1]--;
      walked.push(turn);
      vertex = from[turn ^ 1];
    }
  }
  return toChain(settled.reverse(), graph);
}
