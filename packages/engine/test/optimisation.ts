// Models of several kinds, as users write them, each of any size.
import { defineProblem } from "backtrail";

export const range = (length) => Array.from({ length }, (_, index) => index);

export function dice(seed) {
  return (end) => (seed = (seed * 48271 + 11) % 2147483647) % end;
}

/** Stops on a circle in a scrambled order. The best tour goes round it. */
export function ring(size) {
  const angles = range(size).map((stop) => (2 * Math.PI * ((stop * 37) % size)) / size);
  const distance = angles.map((one) =>
    angles.map((other) => Math.round(2000 * Math.abs(Math.sin((one - other) / 2)))),
  );
  return { distance, shortest: size * Math.round(2000 * Math.sin(Math.PI / size)) };
}

export function scattered(size, seed = 1) {
  const roll = dice(seed);
  const points = range(size).map(() => [roll(1000), roll(1000)]);
  return {
    distance: points.map(([x, y]) => points.map(([u, v]) => Math.round(Math.hypot(x - u, y - v)))),
  };
}

export const tour = defineProblem({
  initial: ({ distance }) => ({ at: 0, visited: distance.map((_, stop) => stop === 0) }),
  moves({ visited }, offer) {
    visited.forEach((isDone, stop) => isDone || offer(stop));
  },
  apply(state, stop) {
    if (state.visited[stop]) throw new Error(`${stop} was not on offer`);
    state.at = stop;
    state.visited[stop] = true;
  },
  isGoal: ({ visited }) => visited.every(Boolean),
  minimize: {
    cost: ({ at }, stop, { distance }) => distance[at][stop],
    finalCost: ({ at }, { distance }) => distance[at][0],
  },
});

/** Guests of one family like each other. Only the first empty table is offered. */
export const seating = defineProblem({
  initial: ({ tables }) => ({ next: 0, tables: range(tables).map(() => []) }),
  moves({ tables }, offer, { seats }) {
    const firstEmpty = tables.findIndex((table) => table.length === 0);
    tables.forEach((table, index) => {
      if (table.length < seats && (table.length > 0 || index === firstEmpty)) offer(index);
    });
  },
  apply(state, table) {
    state.tables[table].push(state.next++);
  },
  isGoal: ({ next }, { tables, seats }) => next === tables * seats,
  maximize: {
    cost: (state, table, { tables }) =>
      state.tables[table].filter((guest) => guest % tables === state.next % tables).length,
  },
});

/** Moves are made anew, come lazily, and are refused by `apply`. */
export const assignment = defineProblem({
  initial: ({ agents }) => ({ job: 0, loads: range(agents).map(() => 0) }),
  *lazyMoves({ job }, { agents }) {
    for (let agent = 0; agent < agents; agent++) yield { job, agent };
  },
  apply(state, { agent }, { jobs, agents }) {
    if (++state.loads[agent] > jobs / agents) return false;
    state.job++;
  },
  isGoal: ({ job }, { jobs }) => job === jobs,
  minimize: { cost: (_, { job, agent }, { agents }) => 1 + ((job * 5 + agent * 3) % agents) },
});

/** Moves point into the state, and the objective is a score. */
export const machines = defineProblem({
  initial: ({ count }) => ({ next: 0, machines: range(count).map((id) => ({ id, load: 0 })) }),
  moves: ({ machines }, offer) => machines.forEach((machine) => offer(machine)),
  apply(state, machine, { times }) {
    machine.load += times[state.next++];
  },
  isGoal: ({ next }, { times }) => next === times.length,
  answer: ({ machines }) => machines.map(({ load }) => load),
  minimize: { score: ({ machines }) => Math.max(...machines.map(({ load }) => load)) },
});

/** The senior is cheaper, and alone can do the last sixth of the shifts, but may work only a third of them. */
export const rota = defineProblem({
  initial: () => ({ shift: 0, worked: 0 }),
  moves({ shift, worked }, offer, size) {
    if (worked < size / 3) offer("senior");
    if (shift < (size * 5) / 6) offer("junior");
  },
  apply(state, who) {
    state.shift++;
    if (who === "senior") state.worked++;
  },
  isGoal: ({ shift }, size) => shift === size,
  minimize: { cost: ({ shift }, who) => (who === "senior" ? 0 : 1 + (shift % 3)) },
});

/** What the moves cost, by the callbacks alone. Throws unless they are a solution. */
export function replay(problem, input, moves) {
  const data = problem.prepare ? problem.prepare(input) : input;
  const state = problem.initial(data);
  const objective = problem.minimize ?? problem.maximize;
  let cost = 0;
  for (const move of moves) {
    const offered = [...(problem.lazyMoves?.(state, data) ?? [])];
    problem.moves?.(state, (each) => offered.push(each), data);
    const own = offered.find((each) => JSON.stringify(each) === JSON.stringify(move));
    if (own === undefined || problem.isGoal(state, data))
      throw new Error(`${JSON.stringify(move)} is not on offer`);
    cost += objective?.cost?.(state, own, data) ?? 0;
    if (problem.apply(state, own, data) === false) throw new Error("a dead end");
  }
  if (!problem.isGoal(state, data)) throw new Error("no goal");
  return cost + (objective?.finalCost?.(state, data) ?? objective?.score?.(state, data) ?? 0);
}

/** Masts that disturb each other pay for the same channel, and less for the next one. */
export const channels = defineProblem({
  initial: () => ({ chosen: [] }),
  moves: (_, offer, { count }) => range(count).forEach((channel) => offer(`channel ${channel}`)),
  apply({ chosen }, name) {
    chosen.push(Number(name.slice(8)));
  },
  isGoal: ({ chosen }, { near }) => chosen.length === near.length,
  minimize: {
    cost: ({ chosen }, name, { near }) =>
      near[chosen.length].reduce(
        (sum, other) => sum + ([3, 1][Math.abs(chosen[other] - Number(name.slice(8)))] ?? 0),
        0,
      ),
  },
});

/** Masts for which there is a plan that costs nothing. */
export function masts(size, count) {
  const roll = dice(7);
  const planted = range(size).map(() => 2 * roll(count / 2));
  const near = planted.map((channel, mast) =>
    range(mast).filter((other) => planted[other] !== channel && roll(size) < 22),
  );
  return { count, near };
}

/** Each part gets a cell of a square board, and a wire costs the way between its two. */
export const board = defineProblem({
  initial: () => ({ cells: [] }),
  moves({ cells }, offer, { side }) {
    for (const cell of range(side * side)) if (!cells.includes(cell)) offer(cell);
  },
  apply({ cells }, cell) {
    cells.push(cell);
  },
  isGoal: ({ cells }, { side }) => cells.length === side * side,
  minimize: {
    cost: ({ cells }, cell, { side, wires }) =>
      wires[cells.length].reduce((sum, part) => sum + stepsBetween(cells[part], cell, side), 0),
  },
});

const stepsBetween = (one, other, side) =>
  Math.abs((one % side) - (other % side)) +
  Math.abs(Math.floor(one / side) - Math.floor(other / side));

/** Parts that are wired as a scrambled grid, so that at best each wire is one step long. */
export function mesh(side) {
  const planted = range(side * side).map((part) => (part * 11) % (side * side));
  const wires = planted.map((cell, part) =>
    range(part).filter((other) => stepsBetween(planted[other], cell, side) === 1),
  );
  return { side, wires };
}
