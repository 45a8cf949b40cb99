import type { Bar, Order, Plan } from "./order.ts";

/** Throws unless the plan cuts exactly what was ordered from stock that there is. Gives its cost. */
export function verify(order: Order, { bars }: Plan): number {
  const owed = new Map<string, Map<string, Map<number, number>>>();
  const owe = (count: number, length: number, label = "", material = ""): void => {
    if (!owed.has(material)) owed.set(material, new Map());
    const byLabel = owed.get(material)!;
    if (!byLabel.has(label)) byLabel.set(label, new Map());
    const byLength = byLabel.get(label)!;
    byLength.set(length, (byLength.get(length) ?? 0) + count);
  };
  for (const { quantity = 1, length, label, material } of order.pieces) {
    owe(quantity, length, label, material);
  }
  for (const bar of bars) {
    checkFit(order, bar);
    for (const { length, label } of bar.cuts) owe(-bar.count, length, label, bar.material);
  }
  for (const [material, byLabel] of owed) {
    for (const [label, byLength] of byLabel) {
      for (const [length, count] of byLength) {
        if (count === 0) continue;
        const piece = JSON.stringify({
          length,
          label: label || undefined,
          material: material || undefined,
        });
        throw new Error(`${Math.abs(count)} too ${count > 0 ? "few" : "many"} of ${piece}`);
      }
    }
  }
  return price(order, bars);
}

function checkFit({ kerf = 0, trim = 0 }: Order, { stock, count, cuts, offcut }: Bar): void {
  if (!Number.isInteger(count) || count < 1) throw new Error(`a bar has the count ${count}`);
  if (cuts.length === 0) throw new Error(`a bar of ${stock} has no cuts`);
  const needed = cuts.reduce((sum, cut) => sum + cut.length, (cuts.length - 1) * kerf + 2 * trim);
  // Only what doubles lose: the last of 15 digits in each term.
  const noise = (cuts.length + 2) * stock * 2e-14;
  if (needed > stock + noise) throw new Error(`cuts that need ${needed} are in a bar of ${stock}`);
  const left = Math.max(0, stock - needed - kerf);
  if (!(Math.abs(offcut - left) <= noise)) throw new Error(`an offcut is ${left}, not ${offcut}`);
}

/** A plan gives only a bar's length, so bars are drawn from the cheapest rows that have it. */
function price(order: Order, bars: readonly Bar[]): number {
  const several = new Set(order.stock.map((row) => row.length)).size > 1;
  const materials = new Set(bars.map((bar) => bar.material || ""));
  const rows = order.stock
    .map((row) => ({ ...row, cost: row.cost ?? (several ? row.length : 1), used: 0 }))
    .sort((a, b) => a.cost - b.cost);
  for (const bar of bars) {
    let missing = bar.count;
    for (const row of rows) {
      const generic = !row.material && (row.quantity === undefined || materials.size === 1);
      if (row.length !== bar.stock) continue;
      if (!generic && (row.material || "") !== (bar.material || "")) continue;
      const taken = Math.min(missing, (row.quantity ?? Infinity) - row.used);
      row.used += taken;
      missing -= taken;
    }
    if (missing > 0) throw new Error(`the stock is ${missing} short of bars of ${bar.stock}`);
  }
  const cost = rows.reduce((sum, row) => sum + row.used * row.cost, 0);
  return Number.isInteger(cost) ? cost : Number(cost.toPrecision(14));
}
