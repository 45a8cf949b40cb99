import { seeded } from "../shared/seeded.ts";

export interface Exams {
  periods: number;
  /** For each exam, the others that some of its students sit too. */
  shared: { exam: number; students: number }[][];
}

/** What a student pays for two exams so many periods apart. The same period is not allowed. */
export const NEARNESS = [Infinity, 16, 8, 4, 2, 1];

/** Simulated annealing that moves one exam at a time, and prices only that exam's neighbours. */
export function annealTimetable({ periods, shared }: Exams, seed: number, ms: number): number {
  const [HOT, COLD, CLASH] = [15, 0.5, 1000];
  const random = seeded(seed + 1);
  const price = Int32Array.from({ length: periods }, (_, gap) =>
    Math.min(NEARNESS[gap] ?? 0, CLASH),
  );
  const chosen = Int32Array.from(shared, () => random() * periods);
  const costOf = (exam: number, period: number): number => {
    let cost = 0;
    for (const other of shared[exam])
      cost += other.students * price[Math.abs(period - chosen[other.exam])];
    return cost;
  };
  let total = chosen.reduce((sum, period, exam) => sum + costOf(exam, period), 0) / 2;
  let best = total;
  const begun = performance.now();
  for (let done = 0; done < 1; done = (performance.now() - begun) / ms) {
    const temperature = HOT * (COLD / HOT) ** done;
    for (let step = 0; step < 1000; step++) {
      const exam = Math.floor(random() * shared.length);
      const period = Math.floor(random() * periods);
      const rise = costOf(exam, period) - costOf(exam, chosen[exam]);
      if (rise > 0 && random() >= Math.exp(-rise / temperature)) continue;
      chosen[exam] = period;
      best = Math.min(best, (total += rise));
    }
  }
  return best;
}
