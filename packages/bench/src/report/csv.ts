import { stringify } from "csv-stringify/sync";
import type { Comparison } from "../compare/types.ts";

const COLUMNS = [
  "input",
  "size",
  "strategy",
  "status",
  "reason",
  "cost",
  "bound",
  "count",
  "atLeast",
  "ms",
  "margin",
  "rank",
  "ratio",
  "tied",
  "nodes",
  "nodesPerSecond",
  "peakBytes",
  "disagreement",
  "baseline.ms",
  "baseline.nodes",
];

export function toCsv({ inputs, rows }: Comparison): string {
  const sizes = new Map(inputs.map(({ name, size }) => [name, size]));
  const records = rows.map((row) => ({ ...row, size: sizes.get(row.input) }));
  const options = {
    header: true,
    columns: COLUMNS,
    eof: false,
    escape_formulas: true,
    cast: { boolean: String },
  };
  return stringify(records, options);
}
