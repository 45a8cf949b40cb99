import type { VNode } from "preact";
import type { Layout, Placed } from "../../tree/layout.ts";
import type { Mark } from "../../tree/outline.ts";
import type { Tree } from "../../tree/tree.ts";
import { formatCompact } from "../shared/format.ts";
import { Glyph, type GlyphKind } from "./glyph.tsx";

/** Pixels between siblings and between levels, and to the first of each. */
export interface Spacing {
  across: number;
  down: number;
  left: number;
  top: number;
}

export function glyphOf(tree: Tree, { shape, node, end }: Mark): GlyphKind {
  if (shape === "node") return tree.kind(node);
  if (tree.goalsBetween(node, end) > 0) return "fruitful";
  return shape === "subtree" && tree.hasFailed(node) ? "failed" : "folded";
}

function labelOf(tree: Tree, { shape, node, end }: Mark): string {
  if (shape === "node") return tree.recording.move[node];
  return (shape === "siblings" ? "+" : "") + formatCompact(end - node);
}

export function TreeDrawing(props: {
  tree: Tree;
  layout: Layout;
  spacing: Spacing;
  /** Nodes from this one on are still to come. */
  visited: number;
  /** The end of the path that is lit. */
  focus: number;
  /** The node whose state is shown. */
  current: number | undefined;
  onPick(mark: Mark): void;
}): VNode {
  const { tree, layout, spacing, visited, focus, current } = props;
  const xOf = ({ x }: Placed): number => Math.round((spacing.left + x * spacing.across) * 10) / 10;
  const yOf = ({ y }: Placed): number => Math.round(spacing.top + y * spacing.down);
  const scale = Math.max(0.4, Math.min(1.05, spacing.across / 13.5, spacing.down / 18));
  const reach = Math.min(14, spacing.across / 2);

  const edges = { future: "", past: "", again: "", lit: "" };
  for (const placed of layout.placed) {
    const { mark, parent } = placed;
    if (parent === undefined) continue;
    const lit = mark.node <= focus && focus < mark.end;
    const [from, to] = [yOf(parent), yOf(placed)];
    const middle = (from + to) / 2;
    const line = `M${xOf(parent)} ${from}C${xOf(parent)} ${middle} ${xOf(placed)} ${middle} ${xOf(placed)} ${to}`;
    const taken = tree.kind(parent.mark.node) === "repeat" ? "again" : "past";
    edges[lit ? "lit" : mark.node < visited ? taken : "future"] += line;
  }

  /** From a state that was met before to that place, or to the folded mark that holds it. */
  function twinLink(): VNode | undefined {
    if (current === undefined) return undefined;
    const [from, to] = [current, tree.recording.twin[current]].map((node) =>
      layout.placed.find(({ mark }) =>
        mark.shape === "node" ? mark.node === node : mark.node <= node && node < mark.end,
      ),
    );
    if (!from || !to) return undefined;
    const bend = `${(xOf(from) + xOf(to)) / 2} ${Math.min(yOf(from), yOf(to)) - spacing.down * 0.7}`;
    return <path class="twin" d={`M${xOf(from)} ${yOf(from)}Q${bend} ${xOf(to)} ${yOf(to)}`} />;
  }

  // Moves are named all together or not at all. Sizes that do not fit are written downwards.
  const longest = (shapes: Mark["shape"][]): number =>
    Math.max(
      0,
      ...layout.placed.map(({ mark }) =>
        shapes.includes(mark.shape) ? labelOf(tree, mark).length : 0,
      ),
    );
  const movesFit = spacing.across >= 24 + 6 * longest(["node"]) && spacing.down >= 18;
  const sizesFit = spacing.across * 1.5 >= 3 + 6 * longest(["subtree"]);

  function caption(mark: Mark): VNode | false {
    const text = labelOf(tree, mark);
    if (mark.shape === "node") {
      return (
        movesFit && (
          <text x={mark.node === current ? 15 : 10} y={3.5}>
            {text}
          </text>
        )
      );
    }
    const below = 13 * scale;
    return sizesFit || mark.shape === "siblings" ? (
      <text y={below + 12} text-anchor="middle">
        {text}
      </text>
    ) : (
      <text x={below + 3} y={3.5} transform="rotate(90)">
        {text}
      </text>
    );
  }

  return (
    <>
      {Object.entries(edges).map(([name, lines]) => (
        <path key={name} class={`edges ${name}`} d={lines} />
      ))}
      {twinLink()}
      {layout.placed.map((placed) => {
        const { mark } = placed;
        const isCurrent = mark.node === current;
        const hasRing = isCurrent && mark.shape === "node";
        return (
          <g
            key={`${mark.shape}${mark.node}`}
            class={`mark ${mark.shape} ${mark.node < visited ? "visited" : "future"}${isCurrent ? " current" : ""}`}
            transform={`translate(${xOf(placed)} ${yOf(placed)})`}
            onClick={() => props.onPick(mark)}
          >
            <circle class={hasRing ? "ring" : "reach"} r={hasRing ? 4 + 6 * scale : reach} />
            <Glyph
              kind={glyphOf(tree, mark)}
              scale={mark.children.length > 1 ? Math.max(0.55, scale) : scale}
            />
            {caption(mark)}
            {mark.shape !== "siblings" && <title>{tree.recording.move[mark.node]}</title>}
          </g>
        );
      })}
    </>
  );
}
