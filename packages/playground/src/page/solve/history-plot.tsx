import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import UPlot from "uplot";
import type { Objective, Point } from "../../protocol.ts";
import { formatNumber, formatTime } from "../shared/format.ts";
import { axis, fitLabels, Plot, themeColor } from "../shared/plot.tsx";

function line(label: string, color: string, dash?: number[]): UPlot.Series {
  return {
    label,
    dash,
    stroke: themeColor(color),
    width: 2,
    paths: UPlot.paths.stepped?.({ align: 1 }),
    points: { size: 5, fill: themeColor(color) },
    value: (_, value) => (value === null ? "" : formatNumber(value)),
  };
}

const optionsFor = (objective: Objective): Omit<UPlot.Options, "width" | "height"> => ({
  padding: [10, 24, 0, 0],
  cursor: { y: false, drag: { x: false } },
  scales: { x: { time: false, range: (_, __, last) => [0, last || 1] } },
  series: [
    { label: "Time", value: (_, ms) => (ms === null ? "" : formatTime(ms)) },
    line("bound", "cut", [5, 4]),
    line(`best ${objective}`, "accent"),
  ],
  axes: [
    axis({ size: 28, space: 90, grid: { show: false }, values: (_, all) => all.map(formatTime) }),
    axis({ size: fitLabels, values: (_, all) => all.map(formatNumber) }),
  ],
});

export function HistoryPlot(props: { history: Point[]; objective: Objective }): VNode {
  const { history, objective } = props;
  const options = useMemo(() => optionsFor(objective), [objective]);
  const data: UPlot.AlignedData = [
    history.map(({ ms }) => ms),
    history.map(({ bound }) => bound ?? null),
    history.map(({ cost }) => cost ?? null),
  ];
  const title = `Best ${objective} and bound over time`;
  return (
    <section class="card history">
      <h3>{title}</h3>
      <Plot label={title} height={140} options={options} data={data} />
    </section>
  );
}
