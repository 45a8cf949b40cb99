import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import UPlot from "uplot";
import type { Profile } from "../../tree/profile.ts";
import { formatCompact, formatNumber } from "../shared/format.ts";
import { axis, fitLabels, Plot, themeColor } from "../shared/plot.tsx";
import { KIND_NAMES } from "./glyph.tsx";

const WHOLE = [0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
const ORDER = Object.keys(KIND_NAMES);

/** Stacked bars, drawn as running totals from the tallest down. `peers` share the plot's scales. */
export function ProfilePlot(props: { profile: Profile; peers?: readonly Profile[] }): VNode {
  const { profile, peers = [profile] } = props;
  const tallest = Math.max(...peers.flatMap(({ totals }) => totals));
  const deepest = Math.max(...peers.flatMap(({ depths }) => depths));

  const [options, data] = useMemo(() => {
    const { depths, totals } = profile;
    const span = depths[1] ?? 1;
    const layers = [...profile.counts].sort(([a], [b]) => ORDER.indexOf(b) - ORDER.indexOf(a));
    const tops = [totals];
    for (const [, counts] of layers.slice(0, -1)) {
      tops.push(tops[tops.length - 1].map((top, bar) => top - counts[bar]));
    }
    const series = layers.map(([kind, counts]): UPlot.Series => ({
      label: KIND_NAMES[kind],
      fill: themeColor(kind),
      width: 0,
      points: { show: false },
      paths: UPlot.paths.bars?.({ size: [0.72, 44] }),
      value: (_, __, ___, bar) =>
        formatNumber(bar === null ? counts.reduce((sum, each) => sum + each) : counts[bar]),
    }));
    const settings: Omit<UPlot.Options, "width" | "height"> = {
      padding: [10, 8, 0, 0],
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: {
        x: { time: false, range: [-0.6 * span, deepest + 0.6 * span] },
        y: { range: [0, tallest * 1.05] },
      },
      series: [{ label: "Depth", value: (_, depth) => depth ?? "all" }, ...series],
      axes: [
        axis({
          size: 28,
          space: 28 + 5 * String(deepest).length,
          incrs: WHOLE,
          grid: { show: false },
        }),
        axis({ size: fitLabels, incrs: WHOLE, values: (_, all) => all.map(formatCompact) }),
      ],
    };
    return [settings, [depths, ...tops] satisfies UPlot.AlignedData];
  }, [profile, tallest, deepest]);

  const label = `Nodes at each depth: ${profile.totals.join(", ")}`;
  return <Plot label={label} height={140} options={options} data={data} />;
}
