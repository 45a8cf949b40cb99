import { range } from "../shared/seeded.ts";

export type Maze = string[][];

export const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
export const TURN_COST = 1000;

/** A maze with some walls knocked through, so that many ways lead from one corner to the other. */
export function digMaze(size: number): Maze {
  let seed = 4;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const maze = range(size).map(() => Array<string>(size).fill("#"));
  for (const way = [[1, 1]]; way.length > 0;) {
    const [x, y] = way[way.length - 1];
    maze[y][x] = ".";
    const open = HEADINGS.filter(([dx, dy]) => maze[y + 2 * dy]?.[x + 2 * dx] === "#");
    if (open.length === 0) way.pop();
    else {
      const [dx, dy] = open[Math.floor(random() * open.length)];
      maze[y + dy][x + dx] = ".";
      way.push([x + 2 * dx, y + 2 * dy]);
    }
  }
  for (let y = 1; y < size - 1; y++) {
    for (let x = 1; x < size - 1; x++) if ((x + y) % 2 && random() < 0.15) maze[y][x] = ".";
  }
  return maze;
}

export interface BestWays {
  cost: number;
  paths: number;
  tiles: number;
}

/** Dijkstra's algorithm on string keys, with the number of best paths and the tiles on any of them. */
export function searchMaze(maze: Maze): BestWays {
  const last = maze.length - 2;
  const costs = new Map([[`1,${last},0`, 0]]);
  const parents = new Map<string, string[]>();
  const queue = [[0, 1, last, 0]];
  while (queue.length > 0) {
    const [cost, x, y, heading] = queue.pop()!;
    const key = `${x},${y},${heading}`;
    if (cost > costs.get(key)!) continue;
    for (const next of [
      [cost + 1, x + HEADINGS[heading][0], y + HEADINGS[heading][1], heading],
      [cost + TURN_COST, x, y, (heading + 1) % 4],
      [cost + TURN_COST, x, y, (heading + 3) % 4],
    ]) {
      if (maze[next[2]][next[1]] === "#") continue;
      const nextKey = `${next[1]},${next[2]},${next[3]}`;
      const known = costs.get(nextKey) ?? Infinity;
      if (next[0] === known) parents.get(nextKey)!.push(key);
      if (next[0] >= known) continue;
      costs.set(nextKey, next[0]);
      parents.set(nextKey, [key]);
      let low = 0;
      for (let high = queue.length; low < high;) {
        const middle = (low + high) >> 1;
        if (queue[middle][0] > next[0]) low = middle + 1;
        else high = middle;
      }
      queue.splice(low, 0, next);
    }
  }
  const ends = range(4).map((heading) => `${last},1,${heading}`);
  const cost = Math.min(...ends.map((key) => costs.get(key)!));
  const onBest = new Set(ends.filter((key) => costs.get(key) === cost));
  const ways = (key: string): number =>
    parents.get(key)?.reduce((sum, parent) => sum + ways(parent), 0) ?? 1;
  const paths = [...onBest].reduce((sum, key) => sum + ways(key), 0);
  for (const key of onBest) for (const parent of parents.get(key) ?? []) onBest.add(parent);
  return { cost, paths, tiles: new Set([...onBest].map((key) => key.slice(0, -2))).size };
}
