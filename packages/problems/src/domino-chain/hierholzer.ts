import { starts } from "./obstacle.ts";
import { type Chain, type DominoInput, toChain, toGraph } from "./tiles.ts";

/** One chain in linear time: walk until stuck, then back up, splicing in each loop that was missed. */
export function hierholzer(input: DominoInput): Chain | undefined {
  const graph = toGraph(input);
  const { from, turnsAt, tileCount } = graph;
  if (tileCount === 0) return [];
  let vertex = starts(graph).at(-1);
  if (vertex === undefined) return undefined;
  const left = [...graph.copies];
  const spent = turnsAt.map(() => 0);
  const walked: number[] = [];
  const settled: number[] = [];
  while (settled.length < tileCount) {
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
