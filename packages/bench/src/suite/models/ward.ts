// Two rotas of four weeks, as a user first states them. A shift is 0 for a day off, and else early, late or night.
import { constraints } from "backtrail/constraints";
import { DAYS, NEED, NIGHT, SENIORS, type Ward } from "../../baselines/ward.ts";
import { range } from "../../shared/seeded.ts";
import { dice } from "./jobs.ts";

export function makeWard(seed: number): Ward {
  const roll = dice(seed);
  const anyDay = (): number => roll(0, DAYS - 1);
  return range(25).map(() => {
    const first = anyDay();
    return {
      leave: roll(1, 5) <= 2 ? range(DAYS).slice(first, first + 5) : [],
      wishes: [...new Set(range(5).map(anyDay))],
    };
  });
}

/** Contracts and rest are rules. Cover, days off and whole weekends are wishes. */
export const wardRota = constraints((m, ward: Ward) => {
  const rows = ward.map(() => m.ints(DAYS, 0, NIGHT));
  rows.forEach((row, nurse) => {
    const works = row.map((shift) => shift.ne(0));
    m.require(m.count(works).le(20));
    for (const day of ward[nurse].leave) m.require(row[day].eq(0));
    for (const day of ward[nurse].wishes) m.prefer(row[day].eq(0), 3);
    for (const day of range(DAYS)) {
      if (day > 0) m.require(works[day].implies(row[day].ge(row[day - 1])));
      if (day >= 5) m.require(m.count(works.slice(day - 5, day + 1)).le(5));
      if (day >= 3) m.require(m.count(row.slice(day - 3, day + 1), NIGHT).le(3));
      if (day >= 2) m.prefer(works[day - 1].implies(works[day - 2].or(works[day])), 2);
      if (day % 7 === 6) m.prefer(works[day].eq(works[day - 1]), 4);
    }
  });
  for (const day of range(DAYS)) {
    const today = rows.map((row) => row[day]);
    for (const shift of [1, 2, NIGHT]) {
      const staffed = m.count(today, shift);
      m.prefer(staffed.ge(NEED[shift]), m.max([0, staffed.times(-1).plus(NEED[shift])]).times(20));
      m.prefer(m.count(today.slice(0, SENIORS), shift).ge(1), 10);
    }
  }
  return rows;
});

/** Everybody has a day off each week, and the cover takes all the rest. The staff is a multiple of 21. */
export const fullRota = constraints((m, staff: number) => {
  const rows = range(staff).map(() =>
    range(DAYS).map(() => m.oneOf(["off", "early", "late", "night"])),
  );
  for (const row of rows) {
    for (let day = 0; day < DAYS; day += 7)
      m.require(m.count(row.slice(day, day + 7), "off").in([1, 2, 3]));
    for (let day = 1; day < DAYS; day++)
      m.require(row[day - 1].eq("night").implies(row[day].ne("early")));
  }
  for (const day of range(DAYS)) {
    const today = rows.map((row) => row[day]);
    for (const shift of ["early", "late", "night"] as const)
      m.require(m.count(today, shift).ge((2 * staff) / 7));
  }
  return rows;
});

export function isFullRota(rows: readonly string[][]): boolean {
  const times = (cells: string[], shift: string): number =>
    cells.filter((cell) => cell === shift).length;
  const rests = (row: string[]): boolean =>
    !row.join().includes("night,early") &&
    range(DAYS / 7).every((week) =>
      [1, 2, 3].includes(times(row.slice(7 * week, 7 * week + 7), "off")),
    );
  const isCovered = (day: number): boolean =>
    ["early", "late", "night"].every(
      (shift) =>
        7 *
          times(
            rows.map((row) => row[day]),
            shift,
          ) >=
        2 * rows.length,
    );
  return rows.every(rests) && range(DAYS).every(isCovered);
}
