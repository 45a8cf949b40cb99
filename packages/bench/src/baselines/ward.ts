// A ward's rota by hand: what a row and a day cost, and annealing that prices only those that a move changes.
import { range } from "../shared/seeded.ts";
import { anneal } from "./jobs.ts";

export type Ward = readonly { leave: number[]; wishes: number[] }[];

export const [DAYS, NIGHT, SENIORS] = [28, 3, 7];
/** By shift. */
export const NEED = [0, 7, 6, 4];

/** Infinity if it breaks a rule. */
function rowCost({ leave, wishes }: Ward[number], row: number[]): number {
  let [cost, shifts, run, nights] = [0, 0, 0, 0];
  for (let day = 0; day < DAYS; day++) {
    const shift = row[day];
    if (!shift && run === 1 && day >= 2) cost += 2;
    run = shift ? run + 1 : 0;
    nights = shift === NIGHT ? nights + 1 : 0;
    if (shift && (++shifts > 20 || run > 5 || nights > 3 || (day > 0 && shift < row[day - 1])))
      return Infinity;
    if (day % 7 === 6 && !shift !== !row[day - 1]) cost += 4;
  }
  for (const day of wishes) if (row[day]) cost += 3;
  return leave.some((day) => row[day]) ? Infinity : cost;
}

function dayCost(rows: number[][], day: number): number {
  const staffed = [0, 0, 0, 0];
  let [seniors, cost] = [0, 0];
  for (let nurse = 0; nurse < rows.length; nurse++) {
    staffed[rows[nurse][day]]++;
    if (nurse < SENIORS) seniors |= 1 << rows[nurse][day];
  }
  for (let shift = 1; shift <= NIGHT; shift++)
    cost += 20 * Math.max(0, NEED[shift] - staffed[shift]) + ((seniors >> shift) & 1 ? 0 : 10);
  return cost;
}

export function wardCost(ward: Ward, rows: number[][]): number {
  const costs = [
    ...rows.map((row, nurse) => rowCost(ward[nurse], row)),
    ...range(DAYS).map((day) => dayCost(rows, day)),
  ];
  return costs.reduce((sum, cost) => sum + cost);
}

/** A nurse takes one shift for a day or two, or two nurses trade up to six days. */
export function annealWard(ward: Ward, ms: number): number {
  const rows = ward.map(() => range(DAYS).fill(0));
  const rowCosts = rows.map((row, nurse) => rowCost(ward[nurse], row));
  let dayCosts = range(DAYS).map((day) => dayCost(rows, day));
  let cost = wardCost(ward, rows);
  return anneal(cost, [5, 0.3], ms, (pick) => {
    const one = pick(ward.length);
    const other = pick(10) < 3 ? one : pick(ward.length);
    const [from, shift] = [pick(DAYS), pick(NEED.length)];
    const to = Math.min(DAYS, from + 1 + pick(one === other ? 2 : 6));
    const [oldRow, oldOther] = [rows[one], rows[other]];
    const row = oldRow.slice();
    const otherRow = one === other ? row : oldOther.slice();
    for (let day = from; day < to; day++) {
      otherRow[day] = oldRow[day];
      row[day] = one === other ? shift : oldOther[day];
    }
    const own = rowCost(ward[one], row);
    const others = one === other || own === Infinity ? own : rowCost(ward[other], otherRow);
    if (others === Infinity) return [Infinity, () => {}];
    const [oldCost, oldDays, oldOwn, oldOthers] = [cost, dayCosts, rowCosts[one], rowCosts[other]];
    cost += own - oldOwn + (one === other ? 0 : others - oldOthers);
    [rows[one], rows[other], rowCosts[one], rowCosts[other]] = [row, otherRow, own, others];
    dayCosts = dayCosts.slice();
    for (let day = from; day < to; day++)
      cost += (dayCosts[day] = dayCost(rows, day)) - oldDays[day];
    const undo = (): void => {
      [rows[one], rows[other], rowCosts[one], rowCosts[other]] = [
        oldRow,
        oldOther,
        oldOwn,
        oldOthers,
      ];
      [cost, dayCosts] = [oldCost, oldDays];
    };
    return [cost, undo];
  });
}
