// Three jobs as a programmer first writes them, each with what a search by hand reaches in a given time.
import { type AnyProblem, defineProblem } from "backtrail";
import {
  annealShop,
  annealTeams,
  type Day,
  planVans,
  priceOf,
  SERVICE,
  VAN_LOAD,
  VAN_PRICE,
} from "../../baselines/jobs.ts";
import { range, seeded } from "../../shared/seeded.ts";

export interface Job {
  problem: AnyProblem;
  byHand(ms: number): number;
}

export function dice(seed: number): (least: number, most: number) => number {
  const random = seeded(seed);
  return (least, most) => least + Math.floor(random() * (most - least + 1));
}

/** 120 students in teams of 5, with friends together and skill spread evenly. One function scores it all. */
export function teams(seed: number): Job & { score(teamOf: number[]): number } {
  const roll = dice(seed);
  const students = range(120).map((student) => ({
    skill: roll(10, 100) / 10,
    friends: range(3).map(() => (student + 37 * roll(1, roll(0, 2) ? 8 : 119)) % 120),
  }));
  const fair = students.reduce((sum, { skill }) => sum + skill, 0) / 24;
  const score = (teamOf: number[]): number => {
    const skills = Array<number>(24).fill(0);
    let missed = 0;
    students.forEach(({ skill, friends }, student) => {
      const apart = friends.filter((friend) => teamOf[friend] !== teamOf[student]).length;
      missed += apart === 3 ? 7 : apart;
      skills[teamOf[student]] += skill;
    });
    return skills.reduce((sum, skill) => sum + (skill - fair) ** 2 / 2, missed);
  };
  const problem = defineProblem({
    initial: () => ({ teamOf: [] as number[], sizes: range(24).fill(0) }),
    moves: ({ sizes }, offer) => sizes.forEach((size, team) => size < 5 && offer(team)),
    apply({ teamOf, sizes }, team) {
      teamOf.push(team);
      sizes[team]++;
    },
    isGoal: ({ teamOf }) => teamOf.length === 120,
    minimize: { score: ({ teamOf }) => score(teamOf) },
  });
  return {
    problem,
    score,
    byHand: (ms) =>
      annealTeams(
        range(120).map((student) => student % 24),
        score,
        ms,
      ),
  };
}

/** Deliveries with time windows. A larger size has the same stops, and more. */
export function vans(seed: number, size = 80): Job & { day: Day } {
  const roll = dice(seed);
  const stops = range(size + 1).map((stop) => {
    const [x, y, opens] = stop ? [roll(0, 100), roll(0, 100), roll(30, 480)] : [50, 50, 0];
    return { x, y, opens, closes: opens + roll(60, 120), demand: roll(3, 17) };
  });
  const km = stops.map((one) =>
    stops.map(({ x, y }) => Math.round(Math.hypot(one.x - x, one.y - y))),
  );
  const problem = defineProblem({
    initial: () => ({ at: 0, time: 0, load: 0, left: new Set(range(size + 1).slice(1)) }),
    moves({ at, time, load, left }, offer) {
      for (const stop of left)
        if (load + stops[stop].demand <= VAN_LOAD && time + km[at][stop] <= stops[stop].closes)
          offer(stop);
      if (at !== 0) offer(0);
    },
    apply(state, stop) {
      state.time = stop && Math.max(state.time + km[state.at][stop], stops[stop].opens) + SERVICE;
      state.load = stop && state.load + stops[stop].demand;
      state.left.delete((state.at = stop));
    },
    isGoal: ({ at, left }) => at === 0 && left.size === 0,
    minimize: { cost: ({ at }, stop) => km[at][stop] + (at === 0 ? VAN_PRICE : 0) },
  });
  const day = { stops, km };
  return { problem, day, byHand: (ms) => priceOf(planVans(day, ms), day) };
}

/** 30 orders of a few steps, each on one of two or three machines, for the least weighted tardiness. */
export function flexibleShop(seed: number): Job {
  const roll = dice(seed);
  const orders = range(30).map((order) => ({
    due: 150 * roll(1, 4),
    weight: roll(1, 3),
    steps: range(roll(3, 5)).map(() => {
      const [first, least] = [roll(0, 7), roll(20, 90)];
      return range(roll(2, 3)).map((way) => ({
        order,
        machine: (first + way) % 8,
        minutes: least + roll(0, 25),
      }));
    }),
  }));
  type Way = (typeof orders)[number]["steps"][number][number];
  type Floor = Record<"next" | "ready" | "free", number[]>;
  const initial = (): Floor => ({
    next: range(30).fill(0),
    ready: range(30).fill(0),
    free: range(8).fill(0),
  });
  const endOf = ({ ready, free }: Floor, way: Way): number =>
    Math.max(ready[way.order], free[way.machine]) + way.minutes;
  const apply = (floor: Floor, way: Way): void => {
    floor.ready[way.order] = floor.free[way.machine] = endOf(floor, way);
    floor.next[way.order]++;
  };
  const lateness = (order: number, end: number): number =>
    orders[order].weight * Math.max(0, end - orders[order].due);
  const problem = defineProblem({
    initial,
    moves: ({ next }, offer: (way: Way) => void) =>
      orders.forEach(({ steps }, order) => steps[next[order]]?.forEach((way) => offer(way))),
    apply,
    isGoal: ({ next }) => orders.every(({ steps }, order) => next[order] === steps.length),
    minimize: {
      cost: (floor, way) =>
        floor.next[way.order] < orders[way.order].steps.length - 1
          ? 0
          : lateness(way.order, endOf(floor, way)),
    },
  });
  const tardiness = (ways: Way[]): number => {
    const floor = initial();
    for (const way of ways) apply(floor, way);
    return floor.ready.reduce((sum, end, order) => sum + lateness(order, end), 0);
  };
  return { problem, byHand: (ms) => annealShop(orders, tardiness, ms) };
}
