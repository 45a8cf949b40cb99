import { defineProblem } from "backtrail";
import { fractionalBound, type Totals, totalsBefore } from "./bound.ts";
import { boundOnRest, type LagrangianBound, boundForAll } from "./lagrangian-bound.ts";
import type { KnapsackAnswer, KnapsackInput } from "./input.ts";
import { type ScaledInstance, toAnswer, scaleInstance } from "./scaled-instance.ts";

export interface State {
  /** The place of the next item to decide on. It fits. */
  next: number;
  room: number;
  /** How many are packed, which only the bound reads. */
  pieces: number;
}

export interface Data extends ScaledInstance, Totals {
  /** The least weight from each place on. */
  lightestFrom: Float64Array;
  charges: LagrangianBound;
}

/** The knapsack problem. A move is how many copies of the next item to pack. */
export const problem = defineProblem<State, Data, KnapsackInput, number, KnapsackAnswer>({
  prepare(input) {
    const instance = scaleInstance(input);
    const { items } = instance;
    const lightestFrom = new Float64Array(items.length + 1).fill(Infinity);
    for (let place = items.length - 1; place >= 0; place--) {
      lightestFrom[place] = Math.min(items[place].weight, lightestFrom[place + 1]);
    }
    return {
      ...instance,
      weightBefore: totalsBefore(items, ({ weight }) => weight),
      valueBefore: totalsBefore(items, ({ value }) => value),
      lightestFrom,
      charges: boundForAll(instance),
    };
  },
  initial: ({ capacity }) => ({ next: 0, room: capacity, pieces: 0 }),
  moves({ next, room }, offer, { items }) {
    const { weight, copies } = items[next];
    const most = weight * copies <= room ? copies : Math.floor(room / weight);
    for (let taken = most; taken >= 0; taken--) offer(taken);
  },
  apply: pack,
  isGoal: ({ next }, { items }) => next === items.length,
  maximize: {
    cost: ({ next }, taken, { items, valueScale }) => (taken * items[next].value) / valueScale,
    remainingBound: ({ next, room, pieces }, data) =>
      Math.min(fractionalBound(data, next, room), boundOnRest(data.charges, next, room, pieces)) /
      data.valueScale,
  },
  key: ["next", "room"],
  dominance: { room: "more" },
  answer: (_, moves, data) => packingOf(moves, data),
});

export function packingOf(moves: number[], data: Data): KnapsackAnswer {
  const copies = new Uint16Array(data.items.length);
  const replay = { next: 0, room: data.capacity, pieces: 0 };
  for (const taken of moves) {
    copies[replay.next] = taken;
    pack(replay, taken, data);
  }
  return toAnswer(data, copies);
}

function pack(state: State, taken: number, { items, lightestFrom, weightBefore }: Data): void {
  const room = state.room - taken * items[state.next].weight;
  let next = room < lightestFrom[state.next + 1] ? items.length : state.next + 1;
  while (next < items.length && items[next].weight > room) next++;
  state.next = next;
  // Room beyond all that is left makes no difference, so such states are one.
  state.room = Math.min(room, weightBefore[items.length] - weightBefore[next]);
  state.pieces += taken;
}
