import { gapOf } from "#engine";

/** Not `toLocaleString`, whose first call takes longer than a small search. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Three figures, as in 12.3M. */
export function compact(value: number): string {
  if (value < 1000) return String(Math.round(value));
  const rounded = Number(value.toPrecision(3));
  const power = Math.min(4, Math.floor(Math.log10(rounded) / 3));
  return `${Number((rounded / 1000 ** power).toPrecision(3))}${"kMGT"[power - 1]}`;
}

/** A cost without the noise of float sums. */
export function decimal(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(14)));
}

export function duration(ms: number): string {
  if (ms < 9.95) return `${ms.toFixed(1)} ms`;
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** The cost, the bound and the gap between them, as far as they are known. */
export function bracket(cost: number | undefined, bound: number | undefined): string[] {
  const parts = cost === undefined ? [] : [`best ${decimal(cost)}`];
  if (bound === undefined || !Number.isFinite(bound)) return parts;
  parts.push(`bound ${decimal(bound)}`);
  const { gap } = gapOf(cost, bound);
  if (gap === undefined) return parts;
  return [...parts, `gap ${Number((100 * gap).toPrecision(gap < 0.1 ? 2 : 3))}%`];
}

/** Rows of a name and its description, aligned. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, description]) => `${name.padEnd(width)}  ${description}`).join("\n");
}

export const indented = (text: string): string => text.replace(/^/gm, "  ");
