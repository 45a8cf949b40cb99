import { useMemo, useState } from "preact/hooks";
import { type Layout, layOut } from "../../tree/layout.ts";
import { type Folding, type Mark, outline } from "../../tree/outline.ts";
import { ABOVE, type Tree } from "../../tree/tree.ts";

export interface Explorer {
  tree: Tree;
  layout: Layout;
  /** The node that the user has picked, if any. */
  selected: number | undefined;
  focus: number;
  select(node: number | undefined): void;
  pick(mark: Mark): void;
  /** Says whether it was a key that the tree knows. */
  press(key: string): boolean;
}

function neighbour(tree: Tree, node: number, key: string): number | undefined {
  const siblings = tree.children(tree.parent[node]);
  const moves: Record<string, number | undefined> = {
    ArrowUp: tree.parent[node] === ABOVE ? node : tree.parent[node],
    ArrowDown: tree.end(node) > node + 1 ? node + 1 : node,
    ArrowLeft: siblings[siblings.indexOf(node) - 1] ?? node,
    ArrowRight: siblings[siblings.indexOf(node) + 1] ?? node,
    Home: 0,
  };
  return moves[key];
}

/** How a tree is drawn before anything is picked or folded. */
export function firstLayout(tree: Tree, isOverview: boolean): Layout {
  return layOut(outline(tree, 0, { foldFailed: false, isOverview, chosen: new Map() }));
}

/** Selection and folding. Without a selection the drawing keeps `followed` in view. */
export function useExplorer(
  tree: Tree,
  followed: number,
  { foldFailed, isOverview }: Omit<Folding, "chosen">,
): Explorer {
  const [selected, select] = useState<number | undefined>(undefined);
  const [chosen, setChosen] = useState<ReadonlyMap<number, boolean>>(new Map());
  const focus = selected ?? followed;
  const layout = useMemo(
    () => layOut(outline(tree, focus, { foldFailed, isOverview, chosen })),
    [tree, focus, foldFailed, isOverview, chosen],
  );

  function toggle({ node, shape }: Mark): void {
    setChosen(new Map(chosen).set(node, shape === "subtree"));
  }

  function pick(mark: Mark): void {
    if (mark.shape === "siblings") {
      const run = tree.children(tree.parent[mark.node]).filter((node) => node < mark.end);
      select(mark.end === tree.end(tree.parent[mark.node]) ? mark.node : run.at(-1));
      return;
    }
    if (mark.shape === "subtree" || mark.node === selected) toggle(mark);
    select(mark.node);
  }

  function press(key: string): boolean {
    if (key === "Enter") {
      const placed = layout.placed.find(({ mark }) => mark.node === focus);
      if (placed) toggle(placed.mark);
      select(focus);
      return true;
    }
    const next = neighbour(tree, focus, key);
    if (next === undefined && key !== "Escape") return false;
    select(next);
    return true;
  }

  return { tree, layout, selected, focus, select, pick, press };
}
