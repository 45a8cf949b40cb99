// Chooses the few hundred marks that stand for a tree of any size, depth or width.
import { ABOVE, type Tree } from "./tree.ts";

/** A tree of up to this many marks is drawn whole. */
export const WHOLE = 600;
/** A larger one starts from so few that each can be read. */
const OVERVIEW = 70;
const MOST_SIBLINGS = 32;
const MOST_LEVELS = 100;
/** A folded subtree this small opens whole. */
const SMALL = 40;

export interface Mark {
  /** A `subtree` is one folded node. `siblings` stand for a run of them, with all below. */
  shape: "node" | "subtree" | "siblings";
  /** The first node that it stands for. */
  node: number;
  /** One past the last. */
  end: number;
  children: Mark[];
}

export interface Folding {
  foldFailed: boolean;
  /** It starts folded though it is small, to stand beside a large one. */
  isOverview?: boolean;
  /** What the user has opened (true) and folded (false). */
  chosen: ReadonlyMap<number, boolean>;
}

/** The nodes to open if nobody says otherwise: all of them, or else the first few levels. */
function openByDefault(tree: Tree, top: number, { foldFailed, isOverview }: Folding): Set<number> {
  const open: number[] = [];
  let level = [top];
  let marks = 0;
  let inOverview = 0;
  for (let depth = 0; depth <= MOST_LEVELS && level.length > 0; depth++) {
    const next = level.flatMap((node) => tree.children(node).slice(0, MOST_SIBLINGS));
    marks += next.length;
    if (marks > (isOverview ? OVERVIEW : WHOLE)) return new Set(open.slice(0, inOverview));
    open.push(...level);
    if (marks <= OVERVIEW) inOverview = open.length;
    level = next.filter((node) => !foldFailed || tree.parent[node] < 0 || !tree.hasFailed(node));
  }
  return new Set(open);
}

/** Where the drawing starts. It moves down in strides, so that a deep path does not creep. */
function topFor(tree: Tree, focus: number): number {
  const stride = MOST_LEVELS / 2;
  const depth = (Math.floor(tree.recording.depth[focus] / stride) - 1) * stride;
  if (depth <= 0) return ABOVE;
  let top = focus;
  while (tree.recording.depth[top] >= depth) top = tree.parent[top];
  return top;
}

/** The marks under one that is not drawn. The path to `focus` is always open. */
export function outline(tree: Tree, focus: number, folding: Folding): Mark {
  const top = topFor(tree, focus);
  const usual = openByDefault(tree, top, folding);
  const leadsToFocus = (node: number): boolean => node <= focus && focus < tree.end(node);

  function childMarks(parent: number, whole: boolean): Mark[] {
    const children = tree.children(parent);
    const page = Math.floor(Math.max(0, children.findIndex(leadsToFocus)) / MOST_SIBLINGS);
    const [from, to] = [page * MOST_SIBLINGS, (page + 1) * MOST_SIBLINGS];
    const run = (node: number, end: number): Mark => ({
      shape: "siblings",
      node,
      end,
      children: [],
    });
    return [
      ...(from > 0 ? [run(children[0], children[from])] : []),
      ...children.slice(from, to).map((child) => mark(child, whole)),
      ...(to < children.length ? [run(children[to], tree.end(parent))] : []),
    ];
  }

  function mark(node: number, whole: boolean): Mark {
    const end = tree.end(node);
    if (end === node + 1) return { shape: "node", node, end, children: [] };
    const open =
      (node < focus && focus < end) || (folding.chosen.get(node) ?? (whole || usual.has(node)));
    if (!open) return { shape: "subtree", node, end, children: [] };
    const opensWhole = whole || (!usual.has(node) && end - node <= SMALL);
    return { shape: "node", node, end, children: childMarks(node, opensWhole) };
  }

  return { shape: "node", node: top, end: tree.end(top), children: childMarks(top, false) };
}
