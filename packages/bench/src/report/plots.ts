import type { Comparison, Row } from "../compare/types.ts";
import { geometricMean } from "../shared/statistics.ts";
import { rowsByInput, rowsByStrategy } from "./tables.ts";

type Point = [x: number, y: number];

interface Axis {
  label: string;
  /** Times are in milliseconds, on a logarithmic scale. */
  kind: "time" | "whole" | "number";
}

/** What the page's script draws. */
export interface Plot {
  title: string;
  x: Axis;
  y: Axis;
  shape: "lines" | "steps";
  series: { label: string; colour: string; dashed?: boolean; points: Point[] }[];
}

// Paul Tol's "vibrant" and "muted" colours, which colour-blind readers can tell apart.
const COLOURS = [
  "#0077bb",
  "#ee7733",
  "#009988",
  "#cc3311",
  "#33bbee",
  "#ee3377",
  "#332288",
  "#999933",
  "#882255",
  "#117733",
  "#aa4499",
  "#777777",
];

const TIME: Axis = { label: "time", kind: "time" };

/** A logarithmic axis has no place for zero. */
function positive(ms: number | undefined): number {
  return Math.max(ms ?? 0, 1e-6);
}

/** Gives each strategy one colour for the whole page. */
export function palette(comparison: Comparison): (strategy: string) => string {
  const names = rowsByStrategy(comparison).map(([name]) => name);
  return (strategy) => COLOURS[names.indexOf(strategy) % COLOURS.length];
}

function seriesByStrategy(
  comparison: Comparison,
  points: (finished: Row[]) => Point[],
): Plot["series"] {
  const colour = palette(comparison);
  return rowsByStrategy(comparison)
    .map(([label, rows]) => ({
      label,
      colour: colour(label),
      points: points(rows.filter((row) => row.ratio !== undefined)),
    }))
    .filter((series) => series.points.length > 0);
}

export function timeAgainstSize(comparison: Comparison): Plot | undefined {
  const sizes = new Map(rowsByInput(comparison).map(([{ name, size }]) => [name, size]));
  const distinct = [...new Set(sizes.values())].sort((one, other) => one - other);
  const series = seriesByStrategy(comparison, (finished) =>
    distinct.flatMap((size): Point[] => {
      const times = finished
        .filter(({ input }) => sizes.get(input) === size)
        .map(({ ms }) => positive(ms));
      // The mean of only the easy inputs of a size would flatter the strategy.
      const isWhole = times.length === [...sizes.values()].filter((each) => each === size).length;
      return isWhole ? [[size, geometricMean(times)]] : [];
    }),
  );
  if (new Set(series.flatMap(({ points }) => points.map(([size]) => size))).size < 2)
    return undefined;
  const kind = distinct.every(Number.isInteger) ? "whole" : "number";
  return {
    title: "Time against size",
    x: { label: "size", kind },
    y: TIME,
    shape: "lines",
    series,
  };
}

export function solvedAgainstTime(comparison: Comparison): Plot | undefined {
  const times = comparison.rows.flatMap(({ ms }) => (ms === undefined ? [] : [positive(ms)]));
  const start = times.reduce((least, ms) => Math.min(least, ms), Infinity) / 1.5;
  const end = times.reduce((most, ms) => Math.max(most, ms), 0) * 1.1;
  const series = seriesByStrategy(comparison, (finished) => {
    const sorted = finished.map(({ ms }) => positive(ms)).sort((one, other) => one - other);
    return [[start, 0], ...sorted.map((ms, index): Point => [ms, index + 1]), [end, sorted.length]];
  });
  if (rowsByInput(comparison).length < 2 || times.length === 0) return undefined;
  return {
    title: "Instances solved against time",
    x: TIME,
    y: { label: "instances solved", kind: "whole" },
    shape: "steps",
    series,
  };
}

function track({ history = [], ms, status }: Row, field: "cost" | "bound"): Point[] {
  const points = history.flatMap((moment): Point[] =>
    moment[field] === undefined ? [] : [[positive(moment.ms), moment[field]]],
  );
  const last = points.at(-1);
  return last && status === "stopped" && ms! > last[0] ? [...points, [ms!, last[1]]] : points;
}

/** A lone bound is that of the last moment, which the table shows. */
function hasBounds(row: Row): boolean {
  return track(row, "bound").length > 1;
}

export function costAgainstTime(
  rows: Row[],
  colour: (strategy: string) => string,
): Plot | undefined {
  if (
    !rows.some(
      (row) => new Set(track(row, "cost").map(([, cost]) => cost)).size > 1 || hasBounds(row),
    )
  )
    return undefined;
  const series = rows.flatMap((row) => {
    const line = { label: row.strategy, colour: colour(row.strategy), points: track(row, "cost") };
    const bound = {
      ...line,
      label: `${row.strategy} bound`,
      dashed: true,
      points: track(row, "bound"),
    };
    return [...(line.points.length > 0 ? [line] : []), ...(hasBounds(row) ? [bound] : [])];
  });
  return {
    title: "Best cost and bound against time, in the first run",
    x: TIME,
    y: { label: "cost", kind: "number" },
    shape: "steps",
    series,
  };
}
