import type { VNode } from "preact";
import type { Unit } from "../../protocol.ts";
import type { Layout } from "../../tree/layout.ts";
import type { Profile } from "../../tree/profile.ts";
import type { Tree } from "../../tree/tree.ts";
import { figuresOf } from "../shared/figures.ts";
import { headlineOf, unfinishedHeadline } from "../shared/headline.ts";
import { Fault, Notice } from "../shared/messages.tsx";
import { Figures } from "../shared/status.tsx";
import { Legend } from "../watch/glyph.tsx";
import { Inspector } from "../watch/inspector.tsx";
import { narrateNode } from "../watch/narration.ts";
import { ProfilePlot } from "../watch/profile-plot.tsx";
import { shortfall } from "../watch/recorded.ts";
import { TreeCanvas, Zoom } from "../watch/tree-canvas.tsx";
import { glyphOf } from "../watch/tree-drawing.tsx";
import { useExplorer } from "../watch/use-explorer.ts";
import type { Side } from "./use-side.ts";

interface Scales {
  zoom: number;
  setZoom(zoom: number): void;
  fit: Omit<Layout, "placed">;
  peers: Profile[];
  isOverview: boolean;
}

function SideTree({ tree, side, scales }: { tree: Tree; side: Side; scales: Scales }): VNode {
  const explorer = useExplorer(tree, 0, { foldFailed: false, isOverview: scales.isOverview });
  const { selected, layout } = explorer;
  const watched = side.watched!;
  const short = shortfall(watched);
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
      {short && <Notice>{short}</Notice>}
      {watched.failure && <Fault failure={watched.failure} />}
      {selected !== undefined && (
        <Inspector
          asked={side.asked}
          tree={tree}
          node={selected}
          from={tree.parent[selected]}
          objective={watched.objective}
        >
          <p class="narration" aria-live="polite">
            {narrateNode(tree, selected, watched)}
          </p>
        </Inspector>
      )}
      <h3>Nodes at each depth</h3>
      {side.profile && <ProfilePlot profile={side.profile} peers={scales.peers} />}
    </>
  );
}

/** `share` is its nodes over the larger side's, or NaN where they cannot be compared. */
export function SideCard(props: {
  side: Side;
  share: number;
  scales: Scales;
  unit: Unit | undefined;
}): VNode {
  const { side, share, scales, unit } = props;
  const { job, tree, strategy, running } = side;
  const { title, detail } = job.response
    ? headlineOf(job.response.verdict, unit)
    : unfinishedHeadline({ ...job, running }, unit);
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
      {job.response?.verdict.notices?.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {share >= 0 && (
        <div class="share" style={{ width: `${100 * share}%` }} title={`${Nodes} nodes`} />
      )}
      {tree && <SideTree tree={tree} side={side} scales={scales} />}
      {!side.hasTree && !(strategy === "auto" && running) && (
        <p class="empty">Only a depth-first strategy has a tree to draw.</p>
      )}
    </section>
  );
}
