// A shift rota on plain objects that makes the worst load as light as it can be.
// Run it with: npx jiti examples/rota.ts
import { defineProblem, solve } from "backtrail";

interface Shift {
  day: number;
  name: string;
  hours: number;
}

interface Week {
  shifts: Shift[];
  /** By nurse: the days on which they are away. */
  away: Record<string, number[]>;
}

interface Rota {
  next: number;
  nurses: Record<string, { hours: number; last: Shift | null }>;
}

function worstLoad({ nurses }: Rota): number {
  return Math.max(...Object.values(nurses).map(({ hours }) => hours));
}

/** One shift a day at most, and a day off after a night. */
function isRested(last: Shift | null, { day }: Shift): boolean {
  return last === null || day - last.day > (last.name === "night" ? 1 : 0);
}

// A move gives the next shift to a nurse.
const rota = defineProblem<Rota, Week, Week, string>({
  initial: ({ away }) => ({
    next: 0,
    nurses: Object.fromEntries(Object.keys(away).map((name) => [name, { hours: 0, last: null }])),
  }),
  moves({ next, nurses }, offer, { shifts, away }) {
    const shift = shifts[next];
    const free = Object.keys(nurses).filter(
      (name) => !away[name].includes(shift.day) && isRested(nurses[name].last, shift),
    );
    for (const name of free.sort((a, b) => nurses[a].hours - nurses[b].hours)) offer(name);
  },
  apply(state, name, { shifts }) {
    const shift = shifts[state.next++];
    state.nurses[name].hours += shift.hours;
    state.nurses[name].last = shift;
  },
  isGoal: ({ next }, { shifts }) => next === shifts.length,
  minimize: {
    score: worstLoad,
    // Loads only grow, and somebody works at least an even share.
    scoreBound(state, { shifts, away }) {
      const total = shifts.reduce((sum, { hours }) => sum + hours, 0);
      return Math.max(worstLoad(state), Math.ceil(total / Object.keys(away).length));
    },
  },
});

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const HOURS = { early: 7, late: 8, night: 10 };
const week: Week = {
  shifts: DAYS.flatMap((_, day) =>
    Object.entries(HOURS).map(([name, hours]) => ({ day, name, hours })),
  ),
  away: { A: [0], B: [2, 3], C: [], D: [4], E: [1] },
};

const result = solve(rota, week);
if (result.status !== "optimal") throw new Error(`no rota: ${result.status}`);
DAYS.forEach((label, day) => {
  const duties = week.shifts.flatMap((shift, at) =>
    shift.day === day ? `${shift.name} ${result.answer[at]}` : [],
  );
  console.log(`${label}  ${duties.join("  ")}`);
});
console.log(`Nobody works more than ${result.cost} hours.`);
