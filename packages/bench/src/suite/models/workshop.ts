// A flexible shop with changeovers and shifts, for the least weighted tardiness, stated in two ways.
import { constraints, type Model, type Rule, type Term } from "backtrail/constraints";
import { annealShop } from "../../baselines/jobs.ts";
import { range } from "../../shared/seeded.ts";
import { ensure } from "./industrial/family.ts";
import { dice } from "./jobs.ts";

interface Way {
  order: number;
  machine: number;
  minutes: number;
}
export interface Workshop {
  orders: { family: number; due: number; weight: number; steps: Way[][] }[];
  /** By the family before, and then the one after. */
  setup: number[][];
  shifts: [from: number, to: number][];
}
type Plan = { machine: number; start: number }[][];
type Step = { start: Term; duration: number; when: Rule; family: number };

const [MACHINES, DAY] = [8, 1440];

/** Each 30 orders are about two days' work, and have six days. */
export function makeWorkshop(seed: number, count: number): Workshop {
  const roll = dice(seed);
  const scale = Math.ceil(count / 30);
  const shifts = range(6 * scale).flatMap((day): Workshop["shifts"] => [
    [day * DAY, day * DAY + 240],
    [day * DAY + 270, day * DAY + 510],
  ]);
  const orders = range(count).map((order) => ({
    family: roll(0, 3),
    due: shifts[roll(0, 4 * scale - 1)][1],
    weight: roll(1, 3),
    steps: range(roll(3, 5)).map(() => {
      const [first, least] = [roll(0, MACHINES - 1), roll(20, 90)];
      return range(roll(2, 3)).map((way) => ({
        order,
        machine: (first + way) % MACHINES,
        minutes: least + roll(0, 25),
      }));
    }),
  }));
  const setup = range(4).map((one) => range(4).map((other) => (one === other ? 0 : roll(15, 30))));
  return { orders, setup, shifts };
}

function statedBy(
  share: (m: Model, steps: Step[], setup: number[][], closed: [number, number][]) => void,
) {
  return constraints((m, { orders, setup, shifts }: Workshop) => {
    const horizon = (DAY * shifts.length) / 2;
    const queues = range(MACHINES).map((): Step[] => []);
    const late: Term[] = [];
    const plan = orders.map(({ steps, family, due }) => {
      let end: Term | undefined;
      const planned = steps.map((ways) => {
        const [way, start] = [m.oneOf(ways), m.int(0, horizon)];
        for (const one of ways)
          queues[one.machine].push({ start, duration: one.minutes, when: way.eq(one), family });
        if (end) m.require(start.ge(end));
        end = start.plus(way.map(({ minutes }) => minutes));
        return { machine: way.map(({ machine }) => machine), start };
      });
      late.push(m.max([0, end!.minus(due)]));
      return planned;
    });
    const closed = shifts.map(([, to], at): [number, number] => [
      to,
      shifts[at + 1]?.[0] ?? 2 * horizon,
    ]);
    for (const queue of queues) share(m, queue, setup, closed);
    m.minimize(
      m.sum(
        late,
        orders.map(({ weight }) => weight),
      ),
    );
    return plan;
  });
}

export const byOptions = statedBy((m, steps, setup, closed) =>
  m.require(m.noOverlap(steps, { setup: (one, other) => setup[one.family][other.family], closed })),
);

/** With a fixed task for each break, and a rule for each two tasks of different families. */
export const byPairs = statedBy((m, steps, setup, closed) => {
  const breaks = closed.map(([start, to]) => ({ start, duration: to - start }));
  m.require(m.noOverlap([...steps, ...breaks]));
  const precedes = (one: Step, other: Step): Rule =>
    one.start.plus(one.duration + setup[one.family][other.family]).le(other.start);
  steps.forEach((one, at) => {
    for (const other of steps.slice(0, at).filter(({ family }) => family !== one.family))
      m.require(one.when.and(other.when).implies(precedes(one, other).or(precedes(other, one))));
  });
});

function tardinessOf({ orders }: Workshop, ends: number[]): number {
  return orders.reduce((sum, { due, weight }, at) => sum + weight * Math.max(0, ends[at] - due), 0);
}

/** A plan's cost. It throws on a false one. */
export function verified(shop: Workshop, plan: Plan): number {
  const { orders, setup, shifts } = shop;
  const jobs = orders.map(({ steps, family }, order) =>
    steps.map((ways, step) => {
      const { machine, start } = plan[order][step];
      const way = ways.find((one) => one.machine === machine);
      ensure(way, "a step is on a machine that cannot do it");
      return { machine, start, end: start + way.minutes, family };
    }),
  );
  for (const steps of jobs)
    ensure(
      steps.slice(1).every(({ start }, at) => start >= steps[at].end),
      "steps are out of order",
    );
  const lasts = new Map<number, { end: number; family: number }>();
  for (const step of jobs.flat().sort((one, other) => one.start - other.start)) {
    const { machine, start, end, family } = step;
    const last = lasts.get(machine);
    ensure(
      shifts.some(([from, to]) => from <= start && end <= to),
      "a step is outside the shifts",
    );
    ensure(!last || start >= last.end + setup[last.family][family], "a changeover is too short");
    lasts.set(machine, step);
  }
  return tardinessOf(
    shop,
    jobs.map((steps) => steps.at(-1)!.end),
  );
}

/** The cost that annealing a list of steps reaches. */
export function byHand(shop: Workshop, ms: number): number {
  const { orders, setup, shifts } = shop;
  const fit = (time: number, minutes: number): number => {
    for (const shift of shifts)
      if (Math.max(time, shift[0]) + minutes <= shift[1]) return Math.max(time, shift[0]);
    return Math.max(time, (DAY * shifts.length) / 2);
  };
  const tardiness = (ways: Way[]): number => {
    const ready = orders.map(() => 0);
    const [free, families] = [0, -1].map((value) => Array<number>(MACHINES).fill(value));
    for (const { order, machine, minutes } of ways) {
      const { family } = orders[order];
      const change = families[machine] < 0 ? 0 : setup[families[machine]][family];
      const start = fit(Math.max(ready[order], free[machine] + change), minutes);
      ready[order] = free[machine] = start + minutes;
      families[machine] = family;
    }
    return tardinessOf(shop, ready);
  };
  return annealShop(orders, tardiness, ms);
}
