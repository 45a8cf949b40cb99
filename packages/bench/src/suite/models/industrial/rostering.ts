// Curtois and Qu's nurses get a shift or a rest on each day, within their contracts. Unmet requests,
// and too few or too many on a shift, have a price. Day 0 is a Monday.
import type { Choice, Model, Rule } from "backtrail/constraints";
import { range } from "../../../shared/seeded.ts";
import { sum } from "../routes.ts";
import { ensure, type Family, isWithin, linesOf } from "./family.ts";

const OFF = "off";

interface Nurse extends Record<
  "maxMinutes" | "minMinutes" | "maxRun" | "minRun" | "minRest" | "maxWeekends",
  number
> {
  id: string;
  maxShifts: Record<string, number>;
  daysOff: number[];
}
interface Request extends Record<"nurse" | "day" | "weight", number> {
  shift: string;
}
interface Ward {
  days: number;
  shifts: { id: string; minutes: number; notNext: string[] }[];
  staff: Nurse[];
  wanted: Request[];
  unwanted: Request[];
  cover: { day: number; shift: string; need: number; under: number; over: number }[];
}

function readWard(text: string): Ward {
  const section = (name: string): string[][] =>
    linesOf(text.split(`SECTION_${name}`)[1].split("SECTION_")[0]).map((line) => line.split(","));
  const daysOff = new Map(section("DAYS_OFF").map(([id, ...days]) => [id, days.map(Number)]));
  const staff = section("STAFF").map(([id, limits, ...numbers]): Nurse => {
    const [maxMinutes, minMinutes, maxRun, minRun, minRest, maxWeekends] = numbers.map(Number);
    const pairs = limits.split("|").map((limit) => limit.split("="));
    const maxShifts = Object.fromEntries(pairs.map(([shift, most]) => [shift, +most]));
    const contract = { maxShifts, maxMinutes, minMinutes, maxRun, minRun, minRest, maxWeekends };
    return { id, ...contract, daysOff: daysOff.get(id) ?? [] };
  });
  const requests = (name: string): Request[] =>
    section(name).map(([id, day, shift, weight]) => ({
      nurse: staff.findIndex((one) => one.id === id),
      day: +day,
      shift,
      weight: +weight,
    }));
  return {
    days: Number(section("HORIZON")[0][0]),
    shifts: section("SHIFTS").map(([id, minutes, banned]) => ({
      id,
      minutes: +minutes,
      notNext: banned ? banned.split("|") : [],
    })),
    staff,
    wanted: requests("SHIFT_ON_REQUESTS"),
    unwanted: requests("SHIFT_OFF_REQUESTS"),
    cover: section("COVER").map(([day, shift, need, under, over]) => ({
      day: +day,
      shift,
      need: +need,
      under: +under,
      over: +over,
    })),
  };
}

const minutesOf = ({ shifts }: Ward, shift: string): number =>
  shifts.find(({ id }) => id === shift)?.minutes ?? 0;

function requireContract(m: Model, ward: Ward, nurse: Nurse, row: Choice<string>[]): void {
  const { days, shifts } = ward;
  // A run at either end of the period may be short.
  const lastsAtLeast = (holds: Rule[], length: number): void => {
    for (let day = 1; day < days; day++) {
      const begins = holds[day].and(holds[day - 1].not());
      for (const later of holds.slice(day + 1, day + length)) m.require(begins.implies(later));
    }
  };
  const works = row.map((cell) => cell.ne(OFF));
  const rests = row.map((cell) => cell.eq(OFF));
  for (const day of nurse.daysOff) m.require(rests[day]);
  for (const { id, notNext } of shifts) {
    m.require(m.count(row, id).le(nurse.maxShifts[id]));
    for (let day = 1; day < days; day++)
      for (const next of notNext) m.require(row[day - 1].eq(id).implies(row[day].ne(next)));
  }
  const minutes = m.sum(row.map((cell) => cell.map((shift) => minutesOf(ward, shift))));
  m.require(minutes.ge(nurse.minMinutes));
  m.require(minutes.le(nurse.maxMinutes));
  for (let day = 0; day + nurse.maxRun < days; day++)
    m.require(m.or(rests.slice(day, day + nurse.maxRun + 1)));
  lastsAtLeast(works, nurse.minRun);
  lastsAtLeast(rests, nurse.minRest);
  const weekends = range(days / 7).map((week) => works[7 * week + 5].or(works[7 * week + 6]));
  m.require(m.count(weekends).le(nurse.maxWeekends));
}

function ensureContract(ward: Ward, nurse: Nurse, row: string[]): void {
  const { days, shifts } = ward;
  const check = (holds: boolean, fault: string): void => ensure(holds, `${nurse.id} ${fault}`);
  const isShift = (cell: string): boolean => cell === OFF || shifts.some(({ id }) => id === cell);
  check(row.length === days && row.every(isShift), "has no proper row");
  check(
    nurse.daysOff.every((day) => row[day] === OFF),
    "works on a day off",
  );
  for (const { id, notNext } of shifts) {
    const worked = range(days).filter((day) => row[day] === id);
    check(worked.length <= nurse.maxShifts[id], `works ${id} too often`);
    check(!worked.some((day) => notNext.includes(row[day + 1])), "has a banned pair of shifts");
  }
  const minutes = sum(row.map((shift) => minutesOf(ward, shift)));
  check(isWithin(minutes, nurse.minMinutes, nurse.maxMinutes), `works ${minutes} minutes`);
  const runs = row
    .map((cell) => (cell === OFF ? "r" : "w"))
    .join("")
    .match(/w+|r+/g)!;
  check(
    runs.every((run) => run[0] === "r" || run.length <= nurse.maxRun),
    "works too long a run",
  );
  for (const run of runs.slice(1, -1))
    check(run.length >= (run[0] === "w" ? nurse.minRun : nurse.minRest), "has too short a run");
  const weekendDays = range(days).filter((day) => day % 7 >= 5 && row[day] !== OFF);
  const weekends = new Set(weekendDays.map((day) => Math.floor(day / 7)));
  check(weekends.size <= nurse.maxWeekends, "works too many weekends");
}

export const rostering: Family<Ward, Choice<string>[][]> = {
  read: readWard,
  model(m, ward) {
    const { days, shifts, staff, wanted, unwanted, cover } = ward;
    const roster = staff.map(() =>
      range(days).map(() => m.oneOf([OFF, ...shifts.map(({ id }) => id)])),
    );
    staff.forEach((nurse, at) => requireContract(m, ward, nurse, roster[at]));
    for (const { nurse, day, shift, weight } of wanted)
      m.prefer(roster[nurse][day].eq(shift), weight);
    for (const { nurse, day, shift, weight } of unwanted)
      m.prefer(roster[nurse][day].ne(shift), weight);
    const coverCosts = cover.map(({ day, shift, need, under, over }) => {
      const column = roster.map((row) => row[day]);
      const surplus = m.count(column, shift).minus(need);
      const shortfall = m.max([surplus.times(-1), 0]).times(under);
      return shortfall.plus(m.max([surplus, 0]).times(over));
    });
    m.minimize(m.sum(coverCosts));
    return roster;
  },
  verify(ward, roster) {
    const { staff, wanted, unwanted, cover } = ward;
    staff.forEach((nurse, at) => ensureContract(ward, nurse, roster[at]));
    const isMet = ({ nurse, day, shift }: Request): boolean => roster[nurse][day] === shift;
    const broken = [...wanted.filter((request) => !isMet(request)), ...unwanted.filter(isMet)];
    const coverCosts = cover.map(({ day, shift, need, under, over }) => {
      const present = roster.filter((row) => row[day] === shift).length;
      return present < need ? (need - present) * under : (present - need) * over;
    });
    return sum(broken.map(({ weight }) => weight)) + sum(coverCosts);
  },
};
