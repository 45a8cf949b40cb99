import type { NodeKind, Tree } from "./tree.ts";

const MOST_BARS = 120;

export interface Profile {
  /** The first depth of each bar. In a very deep tree a bar covers several. */
  depths: number[];
  totals: number[];
  /** Each kind that occurs, with its nodes at each bar. */
  counts: Map<NodeKind, number[]>;
}

export function profile(tree: Tree): Profile {
  const { depth } = tree.recording;
  const levels = depth.reduce((deepest, level) => Math.max(deepest, level), 0) + 1;
  const span = Math.ceil(levels / MOST_BARS);
  const depths = Array.from({ length: Math.ceil(levels / span) }, (_, bar) => bar * span);
  const totals = depths.map(() => 0);
  const counts = new Map<NodeKind, number[]>();
  for (let node = 0; node < tree.size; node++) {
    const kind = tree.kind(node);
    const bars = counts.get(kind) ?? depths.map(() => 0);
    counts.set(kind, bars);
    const bar = Math.floor(depth[node] / span);
    bars[bar]++;
    totals[bar]++;
  }
  return { depths, totals, counts };
}
