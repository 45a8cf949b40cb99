import { InputError } from "backtrail";
import { parse } from "csv-parse/sync";
import { readText } from "./read-text.ts";

export interface Optimum {
  /** `Infinity` stands for "infeasible", whichever way the objective runs. */
  value: number;
  /** How far the true optimum may lie from `value`: half of the last decimal place written. */
  slack: number;
}

export interface Optima {
  /** Whether a row names a file, from the table's folder, or an instance within a file. */
  by: "file" | "id";
  rows: Map<string, Optimum & { columns: Record<string, string> }>;
}

/** How a table says that an instance is still open. */
const UNKNOWN = /^(|-|\?|n\/?a)$/i;

function readRecords(file: string, text: string): { cells: string[]; line: number }[] {
  const records: { cells: string[]; line: number }[] = [];
  try {
    parse(text.replace(/\r\n?/g, "\n"), {
      delimiter: "\t",
      trim: true,
      comment: "#",
      comment_no_infix: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells: string[], { lines }) {
        if (cells.some(Boolean)) records.push({ cells, line: lines });
        return null;
      },
    });
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}`);
  }
  return records;
}

function readOptimum(text: string): Optimum | undefined {
  if (text.toLowerCase() === "infeasible") return { value: Infinity, slack: 0 };
  const number = /^[+-]?\d+(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(text);
  if (!number) return undefined;
  const places = (number[1]?.length ?? 0) - Number(number[2] ?? 0);
  return { value: Number(text), slack: places > 0 ? 0.5 * 10 ** -places : 0 };
}

export function showOptimum({ value }: Optimum): number | "infeasible" {
  return value === Infinity ? "infeasible" : value;
}

/** Reads an optima.tsv: a header with `file` or `id` and `optimum`, then one instance a line. */
export async function readOptima(file: string): Promise<Optima> {
  const [header, ...records] = readRecords(file, await readText(file));
  const names = header?.cells.map((cell) => cell.toLowerCase()) ?? [];
  const by = names.includes("file") ? "file" : "id";
  if (!names.includes(by) || !names.includes("optimum")) {
    throw new InputError(
      `${file}:${header?.line ?? 1}: expected the columns "file" (or "id") and "optimum", with a tab between them`,
    );
  }
  const rows: Optima["rows"] = new Map();
  for (const { cells, line } of records) {
    const columns = Object.fromEntries(names.map((name, index) => [name, cells[index] ?? ""]));
    if (UNKNOWN.test(columns.optimum)) continue;
    const optimum = readOptimum(columns.optimum);
    if (!optimum) {
      throw new InputError(
        `${file}:${line}: the optimum "${columns.optimum}" is neither a number such as 12 or 12.5 nor "infeasible"`,
      );
    }
    const name = columns[by].replaceAll("\\", "/").replace(/^\.\//, "").normalize();
    const { value } = optimum;
    if ((rows.get(name)?.value ?? value) !== value) {
      throw new InputError(`${file}:${line}: "${name}" is listed twice, with different optima`);
    }
    rows.set(name, { ...optimum, columns });
  }
  return { by, rows };
}

/** The id that optima.tsv knows an instance by: the first word of its text. */
export function instanceId(text: string): string {
  return text.trim().split(/[\s,:;]/, 1)[0];
}
