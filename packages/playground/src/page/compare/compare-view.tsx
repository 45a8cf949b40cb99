import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { WHOLE } from "../../tree/outline.ts";
import type { Tree } from "../../tree/tree.ts";
import { type Choices, toAddress } from "../address.ts";
import { RunBar, Status, type ViewProps } from "../shared/status.tsx";
import { firstLayout } from "../watch/use-explorer.ts";
import { SideCard } from "./side-card.tsx";
import { summarise } from "./summary.ts";
import { useSide } from "./use-side.ts";

const MANY_REPEATS: Choices = {
  view: "compare",
  plugin: "sierpinski",
  parts: ["3"],
};

function reusesLittle({ recording: { cutOff, outcome }, size }: Tree): boolean {
  return !cutOff && outcome.filter((each) => each === "reused").length < size / 10;
}

export function CompareView({
  asked,
  settings,
  against,
  unit,
  watchable,
  attempt,
  onRun,
}: ViewProps): VNode {
  const left = useSide({ ...asked, ...settings }, watchable, attempt);
  const right = useSide({ ...asked, ...settings, strategy: against }, watchable, attempt);
  const sides = [left, right];
  const [zoom, setZoom] = useState(1);

  // Drawn whole beside a folded one, the smaller tree would look the larger.
  const isOverview = sides.some(({ tree }) => (tree?.size ?? 0) > WHOLE);
  const fit = useMemo(() => {
    const layouts = sides.flatMap(({ tree }) => (tree ? [firstLayout(tree, isOverview)] : []));
    return {
      width: Math.max(0, ...layouts.map(({ width }) => width)),
      height: Math.max(0, ...layouts.map(({ height }) => height)),
      isFolded: layouts.some(({ isFolded }) => isFolded),
    };
  }, [left.tree, right.tree]);
  const scales = {
    zoom,
    setZoom,
    fit,
    isOverview,
    peers: sides.flatMap(({ profile }) => profile ?? []),
  };

  const counts = sides.map(
    ({ hasTree, job }) => (hasTree ? job.response?.verdict.stats.nodes : undefined) ?? NaN,
  );
  const shares = counts.map((nodes) => nodes / Math.max(...counts));

  const running = left.running || right.running;
  const [one, other] = sides.map(({ job }) => job.response?.verdict);
  const unfinished = running
    ? ({ tone: "busy", title: "Searching…" } as const)
    : ({ tone: "stopped", title: "Not compared" } as const);
  const memoised = sides.find(({ strategy }) => strategy === "dp")?.tree;

  return (
    <>
      <RunBar running={running} onRun={onRun}>
        <Status headline={one && other ? summarise(one, other, watchable) : unfinished} />
      </RunBar>
      <div class="sides">
        <SideCard side={left} share={shares[0]} scales={scales} unit={unit} />
        <SideCard side={right} share={shares[1]} scales={scales} unit={unit} />
      </div>
      {!running && memoised && reusesLittle(memoised) && (
        <p class="hint">
          Few states are reached twice here, so dp has little to save.{" "}
          <a href={toAddress(MANY_REPEATS)}>See an input with many repeats.</a>
        </p>
      )}
    </>
  );
}
