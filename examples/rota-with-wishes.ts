// A week's rota that keeps every rule, and breaks the wishes that matter least.
// Run it with: npx jiti examples/rota-with-wishes.ts
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const SHIFTS = ["day", "night", "off"] as const;

interface Nurse {
  name: string;
  /** The days that they would like off, each with how much it matters. */
  wishes: Record<string, number>;
}

const week = constraints((m, nurses: Nurse[]) => {
  const rows = nurses.map(({ name, wishes }) => {
    const shifts = DAYS.map(() => m.oneOf(SHIFTS));
    m.require(m.count(shifts, "off").ge(2), `${name} has two days off`);
    m.require(m.count(shifts, "night").le(2), `${name} has at most two nights`);
    shifts.slice(1).forEach((shift, before) => {
      m.require(shifts[before].eq("night").implies(shift.ne("day")), `${name} rests after a night`);
    });
    for (const [day, penalty] of Object.entries(wishes)) {
      m.prefer(shifts[DAYS.indexOf(day)].eq("off"), penalty, `${name} has ${day} off`);
    }
    return { name, shifts };
  });
  DAYS.forEach((day, index) => {
    const shifts = rows.map((row) => row.shifts[index]);
    m.require(m.count(shifts, "day").eq(2), `two on ${day}`);
    m.require(m.count(shifts, "night").eq(1), `one on ${day} night`);
  });
  return { rows, broken: m.broken() };
});

const result = solve(week, [
  { name: "Ana", wishes: { Sat: 5, Sun: 5 } },
  { name: "Bo", wishes: { Sat: 4, Mon: 1 } },
  { name: "Cy", wishes: { Sat: 2, Sun: 3 } },
  { name: "Di", wishes: { Sun: 1, Wed: 2 } },
  { name: "Ed", wishes: { Fri: 3 } },
]);
if (result.status === "optimal") {
  const line = (...cells: string[]): string =>
    cells
      .map((cell) => cell.padEnd(6))
      .join("")
      .trimEnd();
  console.log(line("", ...DAYS));
  for (const { name, shifts } of result.answer.rows) console.log(line(name, ...shifts));
  console.log(`Penalty ${result.cost}, for: ${result.answer.broken.join("; ")}`);
}
