import { count, defineProblem, solve } from "backtrail";

// Eight problems, each with a state and callbacks of its own shape.
const subsets = defineProblem({
  initial: (_size: number) => ({ index: 0 }),
  moves(_state, offer) {
    offer(0);
    offer(1);
  },
  apply: (state) => void (state.index += 1),
  isGoal: (state, size) => state.index === size,
});

const permutations = defineProblem({
  initial: (size: number) => ({ unused: (1 << size) - 1 }),
  moves(state, offer) {
    for (let rest = state.unused; rest; rest &= rest - 1) offer(rest & -rest);
  },
  apply: (state, bit) => void (state.unused ^= bit),
  isGoal: (state) => state.unused === 0,
});

const brackets = defineProblem({
  initial: (pairs: number) => ({ open: 0, left: 2 * pairs }),
  moves(state, offer: (opens: boolean) => void) {
    if (state.open < state.left) offer(true);
    if (state.open > 0) offer(false);
  },
  apply(state, opens) {
    state.open += opens ? 1 : -1;
    state.left--;
  },
  isGoal: (state) => state.left === 0,
});

const derangements = defineProblem({
  initial: (size: number) => ({ taken: new Uint8Array(size), place: 0 }),
  moves(state, offer, size) {
    for (let item = 0; item < size; item++) if (!state.taken[item]) offer(item);
  },
  apply(state, item): void | false {
    if (item === state.place++) return false;
    state.taken[item] = 1;
  },
  isGoal: (state, size) => state.place === size,
});

const stairs = defineProblem({
  initial: (steps: number) => ({ steps }),
  moves(state, offer) {
    for (let stride = 1; stride <= Math.min(2, state.steps); stride++) offer(stride);
  },
  apply: (state, stride) => void (state.steps -= stride),
  undo: (state, stride) => void (state.steps += stride),
  isGoal: (state) => state.steps === 0,
});

const latticePaths = defineProblem({
  initial: (side: number) => ({ east: side, north: side }),
  moves(state, offer: (way: "east" | "north") => void) {
    if (state.east > 0) offer("east");
    if (state.north > 0) offer("north");
  },
  apply: (state, way) => void (state[way] -= 1),
  isGoal: (state) => state.east + state.north === 0,
  key: ["east", "north"],
});

const partitions = defineProblem({
  initial: (total: number) => ({ rest: total, parts: [] as number[] }),
  moves(state, offer) {
    for (let part = Math.min(state.rest, state.parts.at(-1) ?? Infinity); part > 0; part--)
      offer(part);
  },
  apply(state, part) {
    state.rest -= part;
    state.parts.push(part);
  },
  isGoal: (state) => state.rest === 0,
});

const change = defineProblem({
  initial: (amount: number) => ({ owed: amount }),
  moves(state, offer) {
    for (const coin of [1, 3, 4]) if (coin <= state.owed) offer(coin);
  },
  apply: (state, coin) => void (state.owed -= coin),
  isGoal: (state) => state.owed === 0,
  minimize: { cost: () => 1, remainingBound: (state) => state.owed / 4 },
});

/** Runs eight other problems, so that what the engine shares among problems has seen many shapes. */
export function warmUp(): void {
  count(subsets, 15);
  count(permutations, 8);
  count(brackets, 10);
  count(derangements, 8);
  count(stairs, 22);
  count(latticePaths, 100);
  count(partitions, 14);
  solve(change, 60);
}
