import type { RunResult } from "backtrail";
import { oneLine, plural } from "../../shared/text.ts";
import { tidy } from "../model/exact.ts";
import { type Bar, type Cut, type Order, piecesByMaterial, type Plan, stockFor } from "../order.ts";
import { formatLength, formatNumber } from "./format.ts";

/** Bars that are cut alike, and are all owned or all to be bought. */
export interface Pattern extends Bar {
  /** Counted from 1, the same in the text, the picture and the CSV. */
  number: number;
  owned: boolean;
  /** What to do with the offcut, where the order has a `minOffcut`. */
  fate: "keep" | "scrap" | undefined;
}

/** What every form of the plan shows. */
export interface Summary {
  patterns: Pattern[];
  /** Lines of a heading and its text. */
  totals: [string, string][];
}

export function summarize(order: Order, plan: Plan, result?: RunResult): Summary {
  const { patterns, cost } = toPatterns(order, plan);
  const show = (length: number): string => formatLength(length, order.unit);
  const sum = (length: (pattern: Pattern) => number): number =>
    patterns.reduce((total, pattern) => total + pattern.count * length(pattern), 0);

  const used = sum(({ stock }) => stock);
  const cut = sum(({ cuts }) => cuts.reduce((total, { length }) => total + length, 0));
  const kept = sum(({ fate, offcut }) => (fate === "keep" ? offcut : 0));
  const waste = Math.max(0, used - cut - kept);
  // With no length to keep from, a long leftover counts as waste, which would read as a poor plan.
  const longest = patterns.reduce((most, { offcut }) => Math.max(most, offcut), 0);
  const notable = order.minOffcut === undefined && longest > waste / 2 && longest > used / 20;
  const inOnePiece = notable ? `, of which ${show(longest)} is one offcut` : "";
  const list = (chosen: (pattern: Pattern) => boolean, length: "stock" | "offcut"): string =>
    tally(patterns.filter(chosen), (pattern) => show(pattern[length]));

  const pieces = plural(
    sum(({ cuts }) => cuts.length),
    "piece",
  );
  const bars = plural(
    sum(() => 1),
    "bar",
  );
  const byLength =
    order.stock.every((row) => !row.cost) &&
    cost === tidy(sum(({ owned, stock }) => (owned ? 0 : stock))) &&
    cost > 0;
  const totals: [string, string][] = [
    ["Cut", `${pieces} from ${bars}, in ${plural(patterns.length, "pattern")}`],
    ["Buy", list(({ owned }) => !owned, "stock") || "nothing"],
    ["Owned", list(({ owned }) => owned, "stock")],
    ["Keep", list(({ fate }) => fate === "keep", "offcut")],
    ["Waste", `${show(waste)} of ${show(used)} (${percent(waste, used)})${inOnePiece}`],
    [
      "Cost",
      `${formatNumber(cost)}${byLength ? " (the length bought)" : ""}${proof(cost, result)}`,
    ],
  ];
  return { patterns, totals: totals.filter(([, text]) => text !== "") };
}

/** Bars of one length come from the cheapest rows first, so owned ones before any are bought. */
function toPatterns(order: Order, { bars }: Plan): { patterns: Pattern[]; cost: number } {
  const materials = piecesByMaterial(order);
  const shelves = new Map(
    Array.from(materials.keys(), (material) => [
      material,
      stockFor(order, material, materials).sort((a, b) => a.cost - b.cost),
    ]),
  );
  const patterns: Pattern[] = [];
  let cost = 0;
  for (const bar of bars) {
    let [missing, free] = [bar.count, 0];
    for (const row of shelves.get(bar.material ?? "") ?? []) {
      if (row.length !== bar.stock) continue;
      const taken = Math.min(missing, row.quantity ?? Infinity);
      if (row.quantity !== undefined) row.quantity -= taken;
      if (row.cost === 0) free += taken;
      missing -= taken;
      cost += taken * row.cost;
    }
    const add = (count: number, owned: boolean): void => {
      const fate = fateOf(bar.offcut, order.minOffcut);
      const { stock, cuts, offcut, material } = bar;
      const number = patterns.length + 1;
      if (count > 0) patterns.push({ stock, count, cuts, offcut, material, owned, fate, number });
    };
    add(free, true);
    add(bar.count - free, false);
  }
  return { patterns, cost: tidy(cost) };
}

function fateOf(offcut: number, minOffcut: number | undefined): Pattern["fate"] {
  if (minOffcut === undefined || offcut === 0) return undefined;
  return offcut >= minOffcut * (1 - 1e-12) ? "keep" : "scrap";
}

function tally(patterns: readonly Pattern[], name: (pattern: Pattern) => string): string {
  const counts = new Map<string, number>();
  for (const pattern of patterns) {
    const key = oneLine(`${name(pattern)} ${pattern.material ?? ""}`).trim();
    counts.set(key, (counts.get(key) ?? 0) + pattern.count);
  }
  return Array.from(counts, ([key, count]) => `${count} × ${key}`).join(", ");
}

function percent(part: number, whole: number): string {
  const share = whole > 0 ? (100 * part) / whole : 0;
  return `${share > 0 && share < 0.1 ? Number(share.toPrecision(1)) : share.toFixed(1)}%`;
}

function proof(cost: number, result: RunResult | undefined): string {
  if (!result) return "";
  if (result.status === "optimal") return ", proved optimal";
  if (result.bound === undefined) return ", not proved optimal";
  const gap = percent(cost - result.bound, cost);
  return `, not proved optimal: no plan costs less than ${formatNumber(result.bound)} (gap ${gap})`;
}

/** Equal cuts that follow each other. */
export function runsOf(cuts: readonly Cut[]): (Cut & { copies: number })[] {
  const runs: (Cut & { copies: number })[] = [];
  for (const cut of cuts) {
    const last = runs.at(-1);
    if (last?.length === cut.length && last.label === cut.label) last.copies++;
    else runs.push({ length: cut.length, label: cut.label, copies: 1 });
  }
  return runs;
}

/** Such as "Lengths in mm, kerf 3 mm", or "" where there is nothing to say. */
export function settings({ unit, kerf, trim }: Order): string {
  const text = [
    (unit === "mm" || unit === "cm" || unit === "m") && `lengths in ${unit}`,
    kerf && `kerf ${formatLength(kerf, unit)}`,
    trim && `trim ${formatLength(trim, unit)} at each end`,
  ]
    .filter(Boolean)
    .join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}
