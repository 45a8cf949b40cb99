import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Mark } from "./outline.ts";

/** A mark's place, in units of the gap between siblings and of the gap between levels. */
export interface Placed {
  mark: Mark;
  x: number;
  y: number;
  parent: Placed | undefined;
}

export interface Layout {
  placed: Placed[];
  width: number;
  height: number;
  isFolded: boolean;
}

/** Keeps the level under a folded mark clear for its size. */
const CAPTION: Mark = { shape: "node", node: -1, end: -1, children: [] };

function below({ shape, children }: Mark): Mark[] {
  return shape === "node" ? children : [CAPTION];
}

function room(mark: Mark): number {
  return mark.shape === "node" ? 1 : 1.5;
}

export function layOut(top: Mark): Layout {
  const tidy = tidyTree<Mark>()
    .nodeSize([1, 1])
    .separation((a, b) => (room(a.data) + room(b.data)) / 2 + (a.parent === b.parent ? 0 : 0.25));
  const points = tidy(hierarchy(top, below))
    .descendants()
    .filter(({ data }) => data !== top && data !== CAPTION);
  const left = Math.min(...points.map(({ x }) => x));
  const byMark = new Map<Mark | undefined, Placed>();
  for (const { data, x, depth, parent } of points) {
    byMark.set(data, { mark: data, x: x - left, y: depth - 1, parent: byMark.get(parent?.data) });
  }
  const placed = [...byMark.values()];
  return {
    placed,
    width: Math.max(...placed.map(({ x }) => x)),
    height: Math.max(...placed.map(({ y }) => y)),
    isFolded: placed.some(({ mark }) => mark.shape !== "node"),
  };
}
