import type { Progress } from "backtrail";
import { bracket, compact, duration, grouped } from "../output/format.ts";
import { showStatus } from "../output/streams.ts";
import { isTerminal } from "../system.ts";

/** A run that ends sooner shows no line, which would only flicker. */
const FIRST_MS = 250;

/** The most telling parts come first, since a narrow terminal loses the last ones. */
export function progressLine(progress: Progress, width: number): string {
  const { strategy, nodes, ms, cost, bound, atLeast, fraction } = progress;
  const parts = [`${strategy} ${duration(ms)}`, ...bracket(cost, bound)];
  if (atLeast !== undefined) parts.push(`${grouped(atLeast)} found`);
  if (fraction !== undefined) parts.push(`~${(Math.floor(fraction * 1000) / 10).toFixed(1)}% done`);
  if (nodes > 0) parts.push(`${compact((1000 * nodes) / ms)} nodes/s`, `${compact(nodes)} nodes`);
  while (parts.length > 1 && parts.join("  ").length >= width) parts.pop();
  return parts.join("  ").slice(0, width - 1);
}

export function showProgress(progress: Progress): void {
  if (progress.ms < FIRST_MS || !isTerminal(2) || process.env.TERM === "dumb") return;
  showStatus(progressLine(progress, process.stderr.columns || 80));
}
