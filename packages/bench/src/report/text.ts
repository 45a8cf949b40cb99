import type { Comparison } from "../compare/types.ts";
import { alignColumns } from "../shared/format.ts";
import {
  faultLines,
  heading,
  inputTable,
  rowsByInput,
  summaryTable,
  type Table,
} from "./tables.ts";

/** A name from a file must not move the cursor or change the terminal's colours. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function tableText({ title, header, numeric, lines }: Table): string {
  const aligned = alignColumns([header, ...lines.map(({ cells }) => cells)], numeric);
  return [title, ...aligned.map((line) => `  ${line}`)].map(printable).join("\n");
}

export function toText(comparison: Comparison): string {
  const tables = rowsByInput(comparison).map(([input, rows]) => inputTable(input, rows));
  if (tables.length > 1) tables.push(summaryTable(comparison));
  const faults = faultLines(comparison).map((line) => `FAULT  ${printable(line)}`);
  return [printable(heading(comparison)), ...tables.map(tableText), faults.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}
