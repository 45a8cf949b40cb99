import { defineProblem } from "backtrail";

export interface Pricing {
  stock: number;
  lengths: number[];
  prices: number[];
}

/** The dearest way to cut one bar. A move is how many of the next piece to take. */
export const pattern = defineProblem({
  initial: ({ stock }: Pricing) => ({ piece: 0, room: stock }),
  moves({ piece, room }, offer, { lengths }) {
    for (let copies = Math.floor(room / lengths[piece]); copies >= 0; copies--) offer(copies);
  },
  apply(state, copies, { lengths }) {
    state.room -= copies * lengths[state.piece++];
  },
  isGoal: ({ piece }, { lengths }) => piece === lengths.length,
  maximize: {
    cost: ({ piece }, copies, { prices }) => copies * prices[piece],
    remainingBound({ piece, room }, { lengths, prices }) {
      let rate = 0;
      for (let next = piece; next < lengths.length; next++) {
        rate = Math.max(rate, prices[next] / lengths[next]);
      }
      return room * rate;
    },
  },
});

/** The same optimum, from a table. */
export function bestPattern({ stock, lengths, prices }: Pricing): number {
  const best = [0];
  for (let room = 1; room <= stock; room++) {
    const values = lengths.map((length, piece) =>
      length > room ? 0 : best[room - length] + prices[piece],
    );
    best.push(Math.max(...values));
  }
  return best[stock];
}

/** A tree of this depth whose states hardly ever meet, so that tables grow as fast as they can. */
export const sprawl = defineProblem({
  initial: (depth: number) => ({ left: depth, place: 1 }),
  moves(_, offer) {
    for (let turn = 1; turn <= 3; turn++) offer(turn);
  },
  apply(state, turn) {
    state.left--;
    state.place = (Math.imul(state.place, 48_271) + turn) & 0x3fff_ffff;
  },
  isGoal: ({ left }) => left === 0,
  minimize: { cost: ({ place }, turn) => 8 + ((place + turn) % 3), remainingBound: () => 0 },
});
