import { constraints, type Term } from "backtrail/constraints";

/** The puzzle of the five houses, as Life International printed it in 1962. */
export const zebra = constraints((m) => {
  const group = (): Term[] => {
    const houses = m.ints(5, 1, 5);
    m.require(m.allDifferent(houses));
    return houses;
  };
  const [red, green, ivory, yellow, blue] = group();
  const [english, spanish, ukrainian, norwegian, japanese] = group();
  const [coffee, tea, milk, juice, water] = group();
  const [oldGold, kools, chesterfield, luckyStrike, parliament] = group();
  const [dog, snails, fox, horse, zebra] = group();
  const together = [
    [english, red],
    [spanish, dog],
    [coffee, green],
    [ukrainian, tea],
    [green, ivory.plus(1)],
    [oldGold, snails],
    [kools, yellow],
    [luckyStrike, juice],
    [japanese, parliament],
  ];
  for (const [one, other] of together) m.require(one.eq(other));
  for (const [one, other] of [
    [chesterfield, fox],
    [kools, horse],
    [norwegian, blue],
  ]) {
    m.require(m.abs(one.minus(other)).eq(1));
  }
  m.require(milk.eq(3).and(norwegian.eq(1)));
  return [water, zebra];
});

export const sendMoreMoney = constraints((m) => {
  const letters = m.ints(8, 0, 9);
  const [S, E, N, D, M, O, R, Y] = letters;
  const word = (...digits: Term[]): Term =>
    digits.reduce((sum, digit) => sum.times(10).plus(digit));
  m.require(m.allDifferent(letters));
  m.require(S.gt(0).and(M.gt(0)));
  m.require(
    word(S, E, N, D)
      .plus(word(M, O, R, E))
      .eq(word(M, O, N, E, Y)),
  );
  return word(M, O, N, E, Y);
});

export type Job = { machine: number; duration: number }[];

export const jobShop = constraints((m, jobs: Job[]) => {
  const horizon = jobs.flat().reduce((sum, { duration }) => sum + duration, 0);
  const tasks = jobs.map((job) => job.map((step) => ({ ...step, start: m.int(0, horizon) })));
  const ends = tasks.map((job) =>
    job.reduce((ready: Term | number, { start, duration }) => {
      m.require(start.ge(ready));
      return start.plus(duration);
    }, 0),
  );
  for (const machine of new Set(jobs.flat().map((step) => step.machine))) {
    m.require(m.noOverlap(tasks.flat().filter((task) => task.machine === machine)));
  }
  m.minimize(m.max(ends));
  return tasks.map((job) => job.map(({ start }) => start));
});
