import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Asked, Watched } from "../../protocol.ts";
import { profile } from "../../tree/profile.ts";
import { nextGoal, standingAt, timeline } from "../../tree/timeline.ts";
import type { Tree } from "../../tree/tree.ts";
import { counted, formatNumber } from "../shared/format.ts";
import { Legend } from "./glyph.tsx";
import { Inspector, Phases } from "./inspector.tsx";
import { narrateNode, narrateStep } from "./narration.ts";
import { ProfilePlot } from "./profile-plot.tsx";
import { Transport } from "./transport.tsx";
import { TreeCanvas, Zoom } from "./tree-canvas.tsx";
import { glyphOf } from "./tree-drawing.tsx";
import { useExplorer } from "./use-explorer.ts";
import { usePlayback } from "./use-playback.ts";

/** A tree this small is clearer whole. */
const FOLD_FROM = 100;

export function Player(props: { asked: Asked; tree: Tree; watched: Watched }): VNode {
  const { asked, tree, watched } = props;
  const { objective } = watched;
  const steps = useMemo(() => timeline(tree), [tree]);
  const depths = useMemo(() => profile(tree), [tree]);
  const [foldFailed, setFoldFailed] = useState(tree.size > FOLD_FROM);
  const [zoom, setZoom] = useState(1);
  const playback = usePlayback(steps.length - 1, () => explorer.select(undefined));
  const step = steps[playback.index];
  const explorer = useExplorer(tree, step.node, { foldFailed });
  const { selected, layout } = explorer;
  const current = selected ?? standingAt(tree, step);
  const isRestoring = selected === undefined && step.phase === "restore";
  const from = isRestoring ? step.node : tree.parent[selected ?? step.node];

  return (
    <>
      <section class="card player">
        <Transport playback={playback} nextGoal={(from) => nextGoal(tree, steps, from)} />
        <div class="stage">
          <div class="tree-tools">
            <p class="visited-count">
              {formatNumber(step.visited)} of {counted(tree.size, "node")}
            </p>
            <label class="check">
              <input
                type="checkbox"
                checked={foldFailed}
                onChange={(event) => setFoldFailed(event.currentTarget.checked)}
              />
              Fold failed subtrees
            </label>
            <Zoom zoom={zoom} onChange={setZoom} />
          </div>
          <TreeCanvas explorer={explorer} visited={step.visited} current={current} zoom={zoom} />
          <Legend kinds={new Set(layout.placed.map(({ mark }) => glyphOf(tree, mark)))} />
        </div>
        <Inspector asked={asked} tree={tree} node={current} from={from} objective={objective}>
          <Phases phase={selected === undefined ? step.phase : undefined} />
          <p class="narration" aria-live={playback.playing ? "off" : "polite"}>
            {selected === undefined
              ? narrateStep(tree, step, watched)
              : narrateNode(tree, selected, watched)}
          </p>
        </Inspector>
      </section>
      <section class="card">
        <h3>Nodes at each depth</h3>
        <ProfilePlot profile={depths} />
      </section>
    </>
  );
}
