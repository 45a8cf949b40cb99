// The tables of a comparison as cells of text, for the terminal and for the page.
import { isFaulty, isTie } from "../compare/rank.ts";
import type { Comparison, Row } from "../compare/types.ts";
import { formatFigure, formatMargin, formatTime, formatWhole } from "../shared/format.ts";
import { geometricMean } from "../shared/statistics.ts";

export interface Table {
  title: string;
  header: string[];
  /** The columns that hold numbers. */
  numeric: number[];
  /** A line with fewer cells than the header lets its last cell run on. */
  lines: { cells: string[]; tone: "plain" | "faint" | "fault" }[];
}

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
  return change(ms, baseline.ms) + (isTie(row, baseline) ? " (tied)" : "");
}

function statusOf({ status, reason, disagreement }: Row): string {
  if (disagreement !== undefined) return "DISAGREES";
  return status === "error" ? "ERROR" : status === "stopped" ? `stopped (${reason})` : status;
}

const COLUMNS: Column[] = [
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
  { title: "", isText: true, cell: (row) => (row.tied ? "tied" : undefined) },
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

export function rowsByInput({ inputs, rows }: Comparison): [Comparison["inputs"][number], Row[]][] {
  const groups = new Map(inputs.map(({ name }) => [name, [] as Row[]]));
  for (const row of rows) groups.get(row.input)?.push(row);
  return inputs.flatMap((input) =>
    groups.get(input.name)!.length > 0 ? [[input, groups.get(input.name)!]] : [],
  );
}

export function inputTable({ name, optimum }: Comparison["inputs"][number], rows: Row[]): Table {
  const columns = COLUMNS.filter((column) => rows.some((row) => column.cell(row)));
  if (columns.length === 0) columns.push({ title: "", cell: () => undefined });
  return {
    title: optimum === undefined ? name : `${name} (known optimum ${optimum})`,
    header: ["#", "strategy", "status", ...columns.map(({ title }) => title)],
    numeric: [0, ...columns.flatMap(({ isText }, index) => (isText ? [] : [index + 3]))],
    lines: rows.map((row) => ({
      cells: [
        String(row.rank ?? ""),
        row.strategy,
        statusOf(row),
        ...(row.ms === undefined
          ? [row.reason ?? ""]
          : columns.map((column) => column.cell(row) ?? "")),
      ],
      tone: isFaulty(row) ? "fault" : row.status === "skipped" ? "faint" : "plain",
    })),
  };
}

/** With several inputs, a strategy that never applies, and always for one reason, is listed only once. */
export function separateSkipped(comparison: Comparison): { shown: Comparison; skipped: Table[] } {
  const { rows } = comparison;
  const groups = rowsByInput(comparison);
  const isAlways = ({ strategy, status, reason }: Row): boolean =>
    status === "skipped" &&
    rows.every(
      (row) => row.strategy !== strategy || (row.status === status && row.reason === reason),
    );
  const never = groups.length > 1 ? groups[0][1].filter(isAlways) : [];
  if (never.length === 0) return { shown: comparison, skipped: [] };
  const lines = never.map(({ strategy, reason = "" }) => ({
    cells: [strategy, reason],
    tone: "faint" as const,
  }));
  return {
    shown: {
      ...comparison,
      rows: rows.filter((row) => !never.some(({ strategy }) => strategy === row.strategy)),
    },
    skipped: [
      { title: "skipped on every input", header: ["strategy", "reason"], numeric: [], lines },
    ],
  };
}

export function rowsByStrategy({ rows }: Comparison): [string, Row[]][] {
  const ran = rows.filter(({ status }) => status !== "skipped");
  const names = [...new Set(ran.map(({ strategy }) => strategy))];
  return names.map((name) => [name, ran.filter(({ strategy }) => strategy === name)]);
}

/** Each strategy over all inputs. Its ratio and time are taken over the inputs that it finished. */
export function summaryTable(comparison: Comparison): Table {
  const tallies = rowsByStrategy(comparison).map(([strategy, rows]) => {
    const done = rows.filter((row) => row.rank !== undefined);
    return { strategy, rows, done, ms: done.reduce((sum, row) => sum + row.ms!, 0) };
  });
  tallies.sort((one, other) => other.done.length - one.done.length || one.ms - other.ms);
  return {
    title: `all ${rowsByInput(comparison).length} inputs`,
    header: ["strategy", "finished", "first", "mean ratio", "time to finish"],
    numeric: [1, 2, 3, 4],
    lines: tallies.map(({ strategy, rows, done, ms }) => ({
      cells: [
        strategy,
        `${done.length} of ${rows.length}`,
        String(done.filter((row) => row.rank === 1).length),
        done.length > 0 ? `${formatFigure(geometricMean(done.map((row) => row.ratio!)))}×` : "",
        done.length > 0 ? formatTime(ms) : "",
      ],
      tone: rows.some(isFaulty) ? "fault" : "plain",
    })),
  };
}

export function faultLines({ rows }: Comparison): string[] {
  return rows
    .filter(isFaulty)
    .map((row) => `${row.strategy} on ${row.input}: ${row.disagreement ?? row.reason}`);
}

export function heading({ plugin, question, limit, aborted }: Comparison): string {
  const time =
    limit.ms !== undefined && Number.isFinite(limit.ms)
      ? `, at most ${limit.ms / 1000} s a run`
      : "";
  return `${question} ${plugin}${time}${aborted ? ", interrupted" : ""}`;
}
