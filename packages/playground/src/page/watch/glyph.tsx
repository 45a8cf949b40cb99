import type { VNode } from "preact";
import type { NodeKind } from "../../tree/tree.ts";

export type GlyphKind = NodeKind | "failed" | "fruitful" | "folded";

export const KIND_NAMES: Record<GlyphKind, string> = {
  open: "explored",
  repeat: "repeated",
  reused: "reused",
  dominated: "dominated",
  left: "left untried",
  cycle: "cycle",
  "dead-end": "dead end",
  cut: "cut by a bound",
  goal: "goal",
  failed: "folded, failed",
  fruitful: "folded, with goals",
  folded: "folded",
};

const DISC = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
const TRIANGLE = "M0-5L9 13H-9Z";

// Each kind has its own shape too, for those who cannot tell the colours apart.
const SHAPES: Record<GlyphKind, string> = {
  open: DISC,
  repeat: `${DISC}M-2 0a2 2 0 1 1 4 0a2 2 0 1 1-4 0`,
  reused: "M-4.5-4.5h9v9h-9Z",
  dominated: "M-6-4.5H6L0 6Z",
  left: DISC,
  cycle: "M3.5-3.5A5 5 0 1 0 5 0M3.5-7v3.5h-3.5",
  "dead-end": "M-4-4L4 4M4-4L-4 4",
  cut: "M-6-2h12v4h-12Z",
  goal: "M0-7.5L7.5 0L0 7.5L-7.5 0Z",
  failed: TRIANGLE,
  fruitful: TRIANGLE,
  folded: TRIANGLE,
};

export function Glyph({ kind, scale }: { kind: GlyphKind; scale: number }): VNode {
  return <path class={`glyph ${kind}`} d={SHAPES[kind]} transform={`scale(${scale})`} />;
}

export function Legend({ kinds }: { kinds: ReadonlySet<GlyphKind> }): VNode {
  const names = Object.entries(KIND_NAMES) as [GlyphKind, string][];
  return (
    <ul class="legend">
      {names
        .filter(([kind]) => kinds.has(kind))
        .map(([kind, name]) => (
          <li key={kind}>
            <svg viewBox={SHAPES[kind] === TRIANGLE ? "-12 -8 24 24" : "-9 -9 18 18"} aria-hidden>
              <Glyph kind={kind} scale={1} />
            </svg>
            {name}
          </li>
        ))}
    </ul>
  );
}
