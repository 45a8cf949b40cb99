// Fills an order from the fewest of 500 depots. `apply` takes from the stock as if it were its own,
// but it runs on immer's drafts: a move copies one depot, and the input is never written to.
// Run it with: npx jiti examples/drafts.ts
import { defineProblem, solve } from "backtrail";
import { withDrafts } from "backtrail/immer";

interface Depot {
  name: string;
  /** By product. */
  stock: number[];
}

interface Line {
  product: number;
  units: number;
}

const picking = defineProblem({
  initial: ({ depots }: { depots: readonly Depot[]; order: Line[] }) => ({
    line: 0,
    depots,
    used: [] as number[],
  }),
  // A move is an index: a depot itself would be the input's own object, and not a draft.
  moves({ line, depots }, offer, { order }) {
    const { product, units } = order[line];
    depots.forEach(({ stock }, index) => {
      if (stock[product] >= units) offer(index);
    });
  },
  apply(state, index, { order }) {
    const { product, units } = order[state.line++];
    state.depots[index].stock[product] -= units;
    if (!state.used.includes(index)) state.used.push(index);
  },
  isGoal: ({ line }, { order }) => line === order.length,
  minimize: { score: ({ used }) => used.length, scoreBound: ({ used }) => used.length },
  answer: ({ depots }) => depots,
});

// Frozen to make the point: any write to it would throw.
const depots = Array.from({ length: 500 }, (_, at): Depot => {
  const stock = Array.from({ length: 40 }, (_, product) => ((at + 3) * (product + 7)) % 101);
  return Object.freeze({ name: `depot ${at}`, stock: Object.freeze(stock) as number[] });
});
const order = [3, 17, 3, 28].map((product) => ({ product, units: 85 }));

const result = solve(withDrafts(picking), { depots: Object.freeze(depots), order });
if (result.status === "optimal") {
  result.moves.forEach((index, line) => {
    const { product } = order[line];
    const [before, after] = [depots, result.answer].map((all) => all[index].stock[product]);
    console.log(`product ${product} from ${depots[index].name}: ${before} before, ${after} after`);
  });
  console.log(`Depots used: ${result.cost}`);
}
