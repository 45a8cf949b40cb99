// The tables of a comparison as cells of text, for the terminal and for the page.
import { isFaulty } from "../compare/rank.ts";
import type { Comparison, Row } from "../compare/types.ts";
import { formatFigure, formatTime } from "../shared/format.ts";
import { geometricMean } from "../shared/statistics.ts";
import { COLUMNS, statusOf } from "./columns.ts";

export interface Table {
  title: string;
  header: string[];
  /** The columns that hold numbers. */
  numeric: number[];
  /** A line with fewer cells than the header lets its last cell run on. */
  lines: { cells: string[]; tone: "plain" | "faint" | "fault" }[];
}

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
        `${row.tied ? "=" : ""}${row.rank ?? ""}`,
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
    const done = rows.filter((row) => row.ratio !== undefined);
    const firsts = rows.filter((row) => row.rank === 1).length;
    return { strategy, rows, done, firsts, ms: done.reduce((sum, row) => sum + row.ms!, 0) };
  });
  tallies.sort(
    (one, other) =>
      other.done.length - one.done.length || one.ms - other.ms || other.firsts - one.firsts,
  );
  return {
    title: `all ${rowsByInput(comparison).length} inputs`,
    header: ["strategy", "finished", "first", "mean ratio", "time to finish"],
    numeric: [1, 2, 3, 4],
    lines: tallies.map(({ strategy, rows, done, firsts, ms }) => ({
      cells: [
        strategy,
        `${done.length} of ${rows.length}`,
        String(firsts),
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
