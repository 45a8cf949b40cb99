import { SIZES } from "./grid.ts";

const LABEL = /^[ |]*"?(\d\d?|[a-z])"?[ ]*[ ,;\t|:]/i;
/** The labels of a grid are among its first lines. */
const MOST_LINES = 100;

/** 1, 2, 3 … or A, B, C … */
function isSequence(labels: readonly string[]): boolean {
  const all = (labelAt: (index: number) => string): boolean =>
    labels.every((label, index) => label.toUpperCase() === labelAt(index));
  return all((index) => String(index + 1)) || all((index) => String.fromCharCode(65 + index));
}

/** The text with spaces for the numbers or letters above and beside its grid, if it has them. */
export function withoutLabels(text: string): string | undefined {
  const head = text.split("\n", MOST_LINES).join("\n");
  const lines = head.normalize("NFKC").split("\n");
  const filled = [...lines.keys()].filter((at) => /[\p{L}\d]/u.test(lines[at]));
  for (const [index, top] of filled.entries()) {
    const columns = lines[top].split(/[\s,;|"]+/, 20).filter(Boolean);
    if (!SIZES.includes(columns.length) || !isSequence(columns)) continue;
    const rows = filled.slice(index + 1, index + 1 + columns.length);
    const labels = rows.map((at) => LABEL.exec(lines[at])?.[1] ?? "");
    if (rows.length < columns.length || !isSequence(labels)) continue;
    lines[top] = "";
    for (const at of rows) lines[at] = lines[at].replace(LABEL, (all) => " ".repeat(all.length));
    return lines.join("\n") + text.slice(head.length);
  }
  return undefined;
}
