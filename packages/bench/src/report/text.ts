import type { Comparison } from "../compare/types.ts";
import { alignColumns } from "../shared/format.ts";
import {
  faultLines,
  heading,
  inputTable,
  rowsByInput,
  separateSkipped,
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
  const { shown, skipped } = separateSkipped(comparison);
  const each = rowsByInput(shown).map(([input, rows]) => inputTable(input, rows));
  const tables = [...each, ...skipped, ...(each.length > 1 ? [summaryTable(shown)] : [])];
  const faults = faultLines(comparison).map((line) => `FAULT  ${printable(line)}`);
  return [printable(heading(comparison)), ...tables.map(tableText), faults.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}
