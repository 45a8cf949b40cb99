import { constraints, type Model, type Term } from "backtrail/constraints";
import { range, seeded } from "../../shared/seeded.ts";

const [OFF, EARLY, LATE, NIGHT] = [-1, 0, 1, 2];
const NEEDED = [5, 5, 3];
const DAYS = 28;

export interface Person {
  isSenior: boolean;
  leave: number[];
  /** By day, then by shift. */
  dislikes: number[][];
}

export function makeStaff(seed: number): Person[] {
  const random = seeded(seed);
  return range(20).map((index) => ({
    isSenior: index < 7,
    leave: range(3).map(() => Math.floor(random() * DAYS)),
    dislikes: range(DAYS).map(() =>
      range(3).map(() => (random() < 0.3 ? 1 + Math.floor(random() * 5) : 0)),
    ),
  }));
}

/** Four weeks of three shifts for twenty people. */
export const rota = constraints(stateRota);

export function stateRota(m: Model, staff: Person[]): Term[][] {
  const rows = staff.map(({ leave, dislikes }) => {
    const row = m.ints(DAYS, OFF, NIGHT);
    const works = row.map((shift) => shift.ne(OFF));
    for (const day of leave) m.require(row[day].eq(OFF));
    m.require(m.count(works).le(19));
    const nights = m.count(row, NIGHT);
    m.prefer(nights.le(5), nights.minus(5).times(4));
    row.forEach((shift, day) => {
      if (day >= 1) m.require(works[day].implies(shift.ge(row[day - 1])));
      if (day >= 5) m.require(m.count(works.slice(day - 5, day + 1)).le(5));
      if (day >= 2)
        m.prefer(works[day - 1].eq(works[day]).or(works[day - 1].eq(works[day - 2])), 2);
      dislikes[day].forEach((penalty, disliked) => m.prefer(shift.ne(disliked), penalty));
    });
    return row;
  });
  for (const day of range(DAYS)) {
    const shifts = rows.map((row) => row[day]);
    for (const shift of [EARLY, LATE, NIGHT]) {
      m.require(m.count(shifts, shift).eq(NEEDED[shift]));
      m.require(
        m
          .count(
            shifts.filter((_, index) => staff[index].isSenior),
            shift,
          )
          .ge(1),
      );
    }
  }
  return rows;
}

/** Throws if a rule is broken. */
export function penaltyOf(staff: Person[], rows: number[][]): number {
  let penalty = 0;
  let isValid = range(DAYS).every((day) =>
    NEEDED.every((needed, shift) => {
      const present = staff.filter((_, index) => rows[index][day] === shift);
      return present.length === needed && present.some(({ isSenior }) => isSenior);
    }),
  );
  rows.forEach((row, index) => {
    const { leave, dislikes } = staff[index];
    const pattern = row.map((shift) => (shift === OFF ? "." : "w")).join("");
    isValid &&= leave.every((day) => row[day] === OFF) && !pattern.includes("wwwwww");
    isValid &&= row.filter((shift) => shift !== OFF).length <= 19;
    isValid &&= row.every((shift, day) => shift === OFF || !(row[day - 1] > shift));
    penalty += 2 * [...pattern.matchAll(/(?=w\.w|\.w\.)/g)].length;
    penalty += 4 * Math.max(0, row.filter((shift) => shift === NIGHT).length - 5);
    penalty += row.reduce((sum, shift, day) => sum + (dislikes[day][shift] ?? 0), 0);
  });
  if (!isValid) throw new Error("the rota breaks a rule");
  return penalty;
}
