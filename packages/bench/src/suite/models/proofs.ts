// Models of five kinds, each of which one strategy proves soonest.
import { type AnyProblem, defineProblem } from "backtrail";
import { range } from "../../shared/seeded.ts";
import { dice } from "./jobs.ts";
import { scatterCities, tour } from "./shortest-tour.ts";

/** Talent scheduling: actors are paid from their first scene to their last. No key, and a weak bound. */
export function scenes(size: number): AnyProblem {
  const roll = dice(1);
  const days = range(size).map(() => roll(1, 5));
  const actors = range(10).map(() => ({
    pay: roll(1, 20),
    scenes: range(size).reduce((mask, scene) => mask | (roll(0, 2) ? 0 : 1 << scene), 0),
  }));
  return defineProblem({
    initial: () => ({ shot: 0 }),
    moves({ shot }, offer) {
      for (let scene = 0; scene < size; scene++) if (!(shot & (1 << scene))) offer(scene);
    },
    apply(state, scene) {
      state.shot |= 1 << scene;
    },
    isGoal: ({ shot }) => shot === 2 ** size - 1,
    minimize: {
      cost({ shot }, scene) {
        let pay = 0;
        for (const actor of actors)
          if (actor.scenes & (shot | (1 << scene)) && actor.scenes & ~shot) pay += actor.pay;
        return pay * days[scene];
      },
      remainingBound: () => 0,
    },
  });
}

/** A knapsack with no key and no bound. */
export function sack(size: number): AnyProblem {
  const roll = dice(2);
  const items = range(size).map(() => ({ weight: roll(10, 99), value: roll(10, 99) }));
  return defineProblem({
    initial: () => ({ next: 0, room: 20 * size }),
    moves({ next, room }, offer) {
      if (items[next].weight <= room) offer(1);
      offer(0);
    },
    apply(state, taken) {
      state.room -= taken * items[state.next++].weight;
    },
    isGoal: ({ next }) => next === size,
    maximize: { cost: ({ next }, taken) => taken * items[next].value },
  });
}

/** The cheapest way to place queens, with no bound. */
export function pricedQueens(size: number): AnyProblem {
  const roll = dice(3);
  const prices = range(size * size).map(() => roll(1, 99));
  return defineProblem({
    initial: () => ({ row: 0, columns: 0, left: 0, right: 0 }),
    moves({ columns, left, right }, offer) {
      for (let column = 0; column < size; column++)
        if (!((columns | left | right) & (1 << column))) offer(column);
    },
    apply(state, column) {
      state.row++;
      state.columns |= 1 << column;
      state.left = (state.left | (1 << column)) << 1;
      state.right = (state.right | (1 << column)) >> 1;
    },
    isGoal: ({ row }) => row === size,
    minimize: { cost: ({ row }, column) => prices[row * size + column] },
  });
}

/** The cheapest way across a square of tolls. */
export function tolls(side: number): AnyProblem {
  const roll = dice(4);
  const toll = range(side * side).map(() => roll(1, 9));
  return defineProblem({
    initial: () => ({ at: 0 }),
    moves({ at }, offer) {
      if (at % side > 0) offer(-1);
      if (at % side < side - 1) offer(1);
      if (at >= side) offer(-side);
      if (at + side < toll.length) offer(side);
    },
    apply(state, step) {
      state.at += step;
    },
    isGoal: ({ at }) => at === toll.length - 1,
    cyclic: true,
    minimize: {
      cost: ({ at }, step) => toll[at + step],
      remainingBound: ({ at }) => 2 * (side - 1) - (at % side) - Math.floor(at / side),
    },
  });
}

export function keyedTour(size: number): AnyProblem {
  return defineProblem({
    ...tour,
    prepare: () => scatterCities(size),
    key: ["city", "unvisited"],
  }) as AnyProblem;
}
