import { isTie } from "../compare/rank.ts";
import type { Row } from "../compare/types.ts";
import { formatFigure, formatMargin, formatTime, formatWhole } from "../shared/format.ts";

interface Column {
  title: string;
  isText?: true;
  cell(row: Row): string | undefined;
}

function show<Value>(
  value: Value | undefined,
  format: (value: Value) => string,
): string | undefined {
  return value === undefined ? undefined : format(value);
}

function formatCost(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(10)));
}

function formatRate(rate: number): string {
  return rate >= 999_500
    ? `${formatFigure(rate / 1e6)} M`
    : rate >= 999.5
      ? `${formatFigure(rate / 1e3)} k`
      : formatFigure(rate);
}

function change(now: number, before: number): string {
  if (now === before) return "same";
  if (now >= 2 * before) return `${formatFigure(now / before)}× as much`;
  const percent = 100 * (now / before - 1);
  return `${percent > 0 ? "+" : "-"}${Math.abs(percent) < 0.05 ? "<0.1" : Math.abs(percent).toFixed(1)}%`;
}

/** Nodes and times can be held against the baseline's only if both runs got to the end. */
function isComparable({ status, baseline }: Row): boolean {
  return baseline?.status === status && status !== "stopped";
}

function timeChange(row: Row): string | undefined {
  const { baseline, ms } = row;
  if (baseline && baseline.status !== row.status) return `was ${baseline.status}`;
  if (!isComparable(row) || !ms || !baseline?.ms) return undefined;
  // A time without a margin is a first run's, which the JIT's warm-up can make many times as long.
  if (row.margin !== undefined && baseline.margin === undefined) return "was timed once";
  if (row.margin === undefined && baseline.margin !== undefined) return "now timed once";
  return change(ms, baseline.ms) + (isTie(row, baseline) ? " (within margins)" : "");
}

export function statusOf({ status, reason, disagreement }: Row): string {
  if (disagreement !== undefined) return "DISAGREES";
  if (status === "stopped" && reason === "incomplete") return "ended, no proof";
  return status === "error" ? "ERROR" : status === "stopped" ? `stopped (${reason})` : status;
}

/** A table shows the columns in which any of its rows has something. */
export const COLUMNS: Column[] = [
  { title: "cost", cell: (row) => show(row.cost, formatCost) },
  {
    title: "bound",
    cell: (row) => (row.status === "stopped" ? show(row.bound, formatCost) : undefined),
  },
  {
    title: "count",
    cell: (row) =>
      show(row.count, formatWhole) ?? show(row.atLeast, (least) => `≥ ${formatWhole(least)}`),
  },
  { title: "time", cell: (row) => show(row.ms, formatTime) },
  { title: "margin", cell: (row) => formatMargin(row.margin) },
  { title: "ratio", cell: (row) => show(row.ratio, (ratio) => `${formatFigure(ratio)}×`) },
  { title: "nodes", cell: (row) => show(row.nodes, formatWhole) },
  { title: "nodes/s", cell: (row) => show(row.nodesPerSecond, formatRate) },
  {
    title: "memory",
    cell: (row) => show(row.peakBytes, (bytes) => `${formatWhole(Math.round(bytes / 2 ** 20))} MB`),
  },
  {
    title: "Δ nodes",
    cell: (row) =>
      isComparable(row) && row.nodes && row.baseline?.nodes
        ? change(row.nodes, row.baseline.nodes)
        : undefined,
  },
  { title: "Δ time", cell: timeChange },
];
