import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout } from "../../tree/layout.ts";
import { counted } from "../shared/format.ts";
import { useSize } from "../shared/use-size.ts";
import { type Spacing, TreeDrawing } from "./tree-drawing.tsx";
import type { Explorer } from "./use-explorer.ts";

const MARGIN = { side: 32, top: 28, bottom: 44 };
/** Between siblings, where folded ones have their sizes under them. */
const ROOM_FOR_SIZES = 7;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Brings a place to the middle of a scrolled axis, unless it is already well in view. */
function follow(scrolled: number, extent: number, place: number): number {
  return place < scrolled + 24 || place > scrolled + extent - 24 ? place - extent / 2 : scrolled;
}

export function TreeCanvas(props: {
  explorer: Explorer;
  visited: number;
  current: number | undefined;
  zoom: number;
  /** The extent that is to fill the frame. Two trees with the same one are drawn to one scale. */
  fit?: Omit<Layout, "placed">;
}): VNode {
  const { explorer, current, zoom, fit = explorer.layout } = props;
  const { tree, layout } = explorer;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);

  const least = fit.isFolded ? ROOM_FOR_SIZES : 4;
  const across = clamp((room.width - 2 * MARGIN.side) / Math.max(1, fit.width), least, 72) * zoom;
  const down = clamp((room.height - MARGIN.top - MARGIN.bottom) / Math.max(1, fit.height), 14, 76);
  const width = Math.max(room.width, Math.floor(layout.width * across + 2 * MARGIN.side));
  const height = Math.floor(layout.height * down + MARGIN.top + MARGIN.bottom);
  const left = (width - layout.width * across) / 2;
  const spacing: Spacing = { across, down, left, top: MARGIN.top };

  useLayoutEffect(() => {
    const placed = layout.placed.find(({ mark }) => mark.node === (current ?? explorer.focus));
    const element = frame.current;
    if (!placed || !element || room.width === 0) return;
    element.scrollTo(
      follow(element.scrollLeft, room.width, left + placed.x * across),
      follow(element.scrollTop, room.height, MARGIN.top + placed.y * down),
    );
  }, [current, layout, across, room.width]);

  const hidden = tree.recording.depth[layout.placed[0].mark.node];
  return (
    <div
      ref={frame}
      class="tree"
      role="application"
      aria-label="Search tree. Arrow keys move between nodes, and Enter folds or opens one."
      tabIndex={0}
      onKeyDown={(event) => {
        if (!event.altKey && !event.metaKey && explorer.press(event.key)) event.preventDefault();
      }}
    >
      {hidden > 0 && <p class="levels-above">{counted(hidden, "level")} above</p>}
      <svg width={width} height={height} aria-hidden>
        <TreeDrawing
          tree={tree}
          layout={layout}
          spacing={spacing}
          visited={props.visited}
          focus={explorer.focus}
          current={current}
          onPick={explorer.pick}
        />
      </svg>
    </div>
  );
}

export function Zoom(props: { zoom: number; onChange(zoom: number): void }): VNode {
  const button = (label: string, sign: string, zoom: number): VNode => (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={label}
      aria-disabled={zoom === props.zoom}
      onClick={() => props.onChange(zoom)}
    >
      {sign}
    </button>
  );
  return (
    <div class="buttons">
      {button("Zoom out", "−", Math.max(1, props.zoom / 2))}
      {button("Zoom in", "+", Math.min(16, props.zoom * 2))}
    </div>
  );
}
