// The pricing step of column generation: at these prices, is any way to cut a bar worth more than the bar?
import { defineProblem, solve } from "backtrail";

const lengths = [45, 36, 31, 14];

// A move is how many of the next piece to cut from a bar of 100.
const pattern = defineProblem({
  initial: (_prices: number[]) => ({ piece: 0, room: 100 }),
  moves({ piece, room }, offer) {
    for (let copies = Math.floor(room / lengths[piece]); copies >= 0; copies--) offer(copies);
  },
  apply(state, copies) {
    state.room -= copies * lengths[state.piece++];
  },
  isGoal: ({ piece }) => piece === lengths.length,
  maximize: {
    cost: ({ piece }, copies, prices) => copies * prices[piece],
    remainingBound({ piece, room }, prices) {
      let rate = 0;
      for (let next = piece; next < lengths.length; next++) {
        rate = Math.max(rate, prices[next] / lengths[next]);
      }
      return room * rate;
    },
  },
});

const worthwhile: number[][] = [];
for (let price = 0; price < 10_000; price++) {
  const result = solve(pattern, [4500, price, 3000, 1200], { betterThan: 10_000 });
  if (result.status === "optimal") worthwhile.push(result.answer);
}

console.log(`${worthwhile.length} prices pay, the least by cutting ${worthwhile[0].join(" ")}.`);
