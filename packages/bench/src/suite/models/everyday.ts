// Jobs that are too large to prove, as a programmer first writes them.
import { type AnyProblem, defineProblem } from "backtrail";
import { type Exams, NEARNESS } from "../../baselines/timetable.ts";
import { range, seeded } from "../../shared/seeded.ts";
import { makeStaff } from "./rota.ts";

/** A round trip through 50 stops. */
export function route(): AnyProblem {
  const random = seeded(9);
  const points = range(50).map(() => [random() * 1000, random() * 1000]);
  const distance = points.map(([x, y]) =>
    points.map(([u, v]) => Math.round(Math.hypot(x - u, y - v))),
  );
  const near = distance.map((row, stop) => Math.min(...row.filter((_, other) => other !== stop)));
  return defineProblem({
    initial: () => ({ at: 0, left: new Set(range(50).slice(1)) }),
    moves({ at, left }, offer) {
      for (const stop of [...left].sort((one, other) => distance[at][one] - distance[at][other]))
        offer(stop);
    },
    apply(state, stop) {
      state.at = stop;
      state.left.delete(stop);
    },
    isGoal: ({ left }) => left.size === 0,
    minimize: {
      cost: ({ at }, stop) => distance[at][stop],
      finalCost: ({ at }) => distance[at][0],
      remainingBound: ({ left }) => [...left].reduce((total, stop) => total + near[stop], near[0]),
    },
  });
}

/** 120 guests at 12 tables of 10: couples together, feuds apart, and the most liking. */
export function seating(): AnyProblem {
  const random = seeded(3);
  const guests = range(120);
  const like = guests.map(() => guests.map(() => 0));
  const circle = guests.map(() => Math.floor(random() * 16));
  const feuds = guests.map(() => new Set<number>());
  for (const one of guests) {
    for (const other of range(one)) {
      like[one][other] = like[other][one] =
        circle[one] === circle[other] ? 3 : random() < 0.08 ? 1 + Math.floor(random() * 4) : 0;
      if (random() >= 0.006 || (one < 70 && (one ^ 1) === other)) continue;
      feuds[one].add(other);
      feuds[other].add(one);
    }
  }
  const parties = guests
    .filter((guest) => guest >= 70 || guest % 2 === 0)
    .map((guest) => (guest < 70 ? [guest, guest + 1] : [guest]));
  const gain = (table: number[], party: number[]): number =>
    party.reduce(
      (sum, guest) => sum + table.reduce((total, other) => total + like[guest][other], 0),
      party.length === 2 ? like[party[0]][party[1]] : 0,
    );
  return defineProblem({
    initial: () => ({ next: 0, tables: range(12).map((): number[] => []) }),
    moves({ next, tables }, offer) {
      const party = parties[next];
      const firstEmpty = tables.findIndex((table) => !table.length);
      range(12)
        .filter(
          (table) =>
            (tables[table].length || table === firstEmpty) &&
            tables[table].length + party.length <= 10 &&
            !party.some((guest) => tables[table].some((other) => feuds[guest].has(other))),
        )
        .sort((one, other) => gain(tables[other], party) - gain(tables[one], party))
        .forEach((table) => offer(table));
    },
    apply(state, table) {
      state.tables[table].push(...parties[state.next++]);
    },
    isGoal: ({ next }) => next === parties.length,
    maximize: { cost: ({ next, tables }, table) => gain(tables[table], parties[next]) },
  });
}

/** The rota of rota.ts, a seat at a time. With a `balance`, those who have worked less are offered sooner. */
export function rotaBySeats(balance: number): AnyProblem {
  const OFF = -1;
  const people = makeStaff(1).map((person, id) => ({
    ...person,
    id,
    leave: new Set(person.leave),
  }));
  type Person = (typeof people)[number];
  const slots = range(28).flatMap((day) =>
    [2, 1, 0].flatMap((shift) => range([5, 5, 3][shift]).map((seat) => ({ day, shift, seat }))),
  );
  const isAllowed = (person: Person, row: number[], day: number, shift: number): boolean =>
    row[day] === OFF &&
    !person.leave.has(day) &&
    !(day > 0 && row[day - 1] > shift) &&
    !(day >= 5 && row.slice(day - 5, day).every((each) => each !== OFF)) &&
    row.filter((each) => each !== OFF).length < 19;
  const price = (person: Person, row: number[], day: number, shift: number): number =>
    person.dislikes[day][shift] +
    (shift === 2 && row.filter((each) => each === 2).length >= 5 ? 4 : 0);
  const lone = (row: number[], day: number): number =>
    day >= 2 && row[day - 2] < 0 === row[day] < 0 && row[day - 1] < 0 !== row[day] < 0 ? 2 : 0;
  return defineProblem({
    initial: () => ({ next: 0, grid: people.map(() => Array<number>(28).fill(OFF)) }),
    moves({ next, grid }, offer: (person: Person) => void) {
      const { day, shift, seat } = slots[next];
      const rank = (person: Person): number => {
        const row = grid[person.id];
        return (
          price(person, row, day, shift) +
          balance *
            (row.filter((each) => each !== OFF).length + (person.isSenior && seat ? 2 : 0)) +
          (day >= 2 && row[day - 2] < 0 !== row[day - 1] < 0 ? (row[day - 1] < 0 ? 2 : -2) : 0)
        );
      };
      people
        .filter(
          (person) =>
            (seat > 0 || person.isSenior) && isAllowed(person, grid[person.id], day, shift),
        )
        .sort((one, other) => rank(one) - rank(other))
        .forEach((person) => offer(person));
    },
    apply(state, person) {
      const { day, shift } = slots[state.next++];
      state.grid[person.id][day] = shift;
    },
    isGoal: ({ next }) => next === slots.length,
    answer: ({ grid }) => grid,
    minimize: {
      cost({ next, grid }, person) {
        const { day, shift } = slots[next];
        let cost = price(person, grid[person.id], day, shift);
        if (slots[next + 1]?.day === day) return cost;
        for (const each of people)
          cost += lone(each === person ? grid[each.id].with(day, shift) : grid[each.id], day);
        return cost;
      },
      remainingBound: () => 0,
    },
  });
}

/** Which of 300 bookings of one room to accept, and the most that they can pay, by the usual recurrence. */
export function bookings(): { problem: AnyProblem; most: number } {
  const random = seeded(5);
  const upTo = (end: number): number => Math.floor(random() * end);
  const requests = range(300).map(() => {
    const from = upTo(3000);
    return { from, to: from + 5 + upTo(60), pay: 1 + upTo(50) };
  });
  type Request = (typeof requests)[number];
  const most = Array<number>(3100).fill(0);
  for (let time = 3000; time >= 0; time--) {
    const starting = requests.filter(({ from }) => from === time);
    most[time] = Math.max(most[time + 1], ...starting.map(({ pay, to }) => pay + most[to]));
  }
  const problem = defineProblem({
    initial: () => ({ now: 0, accepted: [] as Request[] }),
    moves({ now }, offer: (request: Request) => void) {
      for (const request of requests) if (request.from >= now) offer(request);
    },
    apply(state, request) {
      state.now = request.to;
      state.accepted.push(request);
    },
    isGoal: ({ now }) => requests.every(({ from }) => from < now),
    maximize: { cost: (_, { pay }) => pay },
  });
  return { problem, most: most[0] };
}

/** 120 exams in 24 periods, so that no student has two at once, and few have two close together. */
export function timetable(): { problem: AnyProblem; exams: Exams } {
  const random = seeded(11);
  const exams: Exams = { periods: 24, shared: range(120).map(() => []) };
  for (const one of range(120)) {
    for (const other of range(one).filter(() => random() < 0.15)) {
      const students = 1 + Math.floor(random() * 5);
      exams.shared[one].push({ exam: other, students });
      exams.shared[other].push({ exam: one, students });
    }
  }
  const earlier = exams.shared.map((others, own) => others.filter(({ exam }) => exam < own));
  const problem = defineProblem({
    initial: () => ({ chosen: [] as number[] }),
    moves({ chosen }, offer) {
      for (let period = 0; period < exams.periods; period++)
        if (earlier[chosen.length].every(({ exam }) => chosen[exam] !== period)) offer(period);
    },
    apply({ chosen }, period) {
      chosen.push(period);
    },
    isGoal: ({ chosen }) => chosen.length === earlier.length,
    minimize: {
      cost: ({ chosen }, period) =>
        earlier[chosen.length].reduce(
          (sum, { exam, students }) =>
            sum + students * (NEARNESS[Math.abs(period - chosen[exam])] ?? 0),
          0,
        ),
    },
  });
  return { problem, exams };
}
