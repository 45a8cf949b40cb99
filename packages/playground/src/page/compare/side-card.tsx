import type { VNode } from "preact";
import type { Layout } from "../../tree/layout.ts";
import type { Profile } from "../../tree/profile.ts";
import type { Tree } from "../../tree/tree.ts";
import { figuresOf } from "../shared/figures.ts";
import { counted } from "../shared/format.ts";
import { headlineOf, unfinishedHeadline } from "../shared/headline.ts";
import { Fault, Notice } from "../shared/messages.tsx";
import { Figures } from "../shared/status.tsx";
import { Legend } from "../watch/glyph.tsx";
import { Inspector } from "../watch/inspector.tsx";
import { narrateNode } from "../watch/narration.ts";
import { ProfilePlot } from "../watch/profile-plot.tsx";
import { TreeCanvas, Zoom } from "../watch/tree-canvas.tsx";
import { glyphOf } from "../watch/tree-drawing.tsx";
import { useExplorer } from "../watch/use-explorer.ts";
import type { Side } from "./use-side.ts";

interface Scales {
  zoom: number;
  setZoom(zoom: number): void;
  fit: Pick<Layout, "width" | "height">;
  peers: Profile[];
}

function SideTree({ tree, side, scales }: { tree: Tree; side: Side; scales: Scales }): VNode {
  const explorer = useExplorer(tree, 0, false);
  const { selected, layout } = explorer;
  return (
    <>
      <TreeCanvas
        explorer={explorer}
        visited={tree.size}
        current={selected}
        zoom={scales.zoom}
        fit={scales.fit}
      />
      <Legend kinds={new Set(layout.placed.map(({ mark }) => glyphOf(tree, mark)))} />
      {tree.recording.cutOff && (
        <Notice>The tree is cut off after {counted(tree.size, "node")}.</Notice>
      )}
      {selected !== undefined && (
        <Inspector
          tree={tree}
          node={selected}
          from={tree.parent[selected]}
          optimizes={side.optimizes}
        >
          <p class="narration" aria-live="polite">
            {narrateNode(tree, selected)}
          </p>
        </Inspector>
      )}
      <h3>Nodes at each depth</h3>
      {side.profile && <ProfilePlot profile={side.profile} peers={scales.peers} />}
    </>
  );
}

export function SideCard({ side, scales }: { side: Side; scales: Scales }): VNode {
  const { job, tree, strategy, running } = side;
  const { title, detail } = job.response
    ? headlineOf(job.response.verdict)
    : unfinishedHeadline({ ...job, running });
  const { Strategy: ran, Nodes, Time, "States stored": states } = figuresOf(job);
  return (
    <section class="card side" aria-label={strategy}>
      <div class="card-head">
        <h2>{strategy === "auto" && ran ? `auto: ${ran}` : strategy}</h2>
        <p>{detail ? `${title}. ${detail}` : title}</p>
      </div>
      {job.failure ? (
        <Fault failure={job.failure} />
      ) : (
        <div class="card-head">
          <Figures figures={{ Nodes, Time, "States stored": states }} />
          {tree && <Zoom zoom={scales.zoom} onChange={scales.setZoom} />}
        </div>
      )}
      {tree && <SideTree tree={tree} side={side} scales={scales} />}
      {!side.hasTree && <p class="empty">Only a depth-first strategy has a tree to draw.</p>}
    </section>
  );
}
