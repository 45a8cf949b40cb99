// A plugin to start from: pay an amount with the fewest coins. Turn it into your own puzzle.
//
//   backtrail ./my-puzzle.ts 63 1 5 21 25
//   backtrail count ./my-puzzle.ts 63 1 5 21 25
//   backtrail compare ./my-puzzle.ts 163 1 5 21 25
//   backtrail check ./my-puzzle.ts
import { definePlugin, defineProblem, InputError } from "backtrail";
import * as z from "zod/mini";

// Without this, zod says no more than "Invalid input".
z.config(z.locales.en());

// One instance. Whatever is typed, piped or given as JSON must fit this.
const input = z.strictObject({
  amount: z.int().check(z.gte(0), z.lte(100_000)),
  coins: z.array(z.int().check(z.gte(1))),
});

const problem = defineProblem({
  // Tables, built once. Every callback below gets them as its last argument.
  prepare: ({ amount, coins }: z.infer<typeof input>) => ({
    amount,
    coins: [...new Set(coins)].sort((a, b) => b - a),
  }),

  initial: ({ amount }) => ({ left: amount, from: 0 }),

  // Offer each choice, most promising first. Coins never get larger along a path, so that
  // 5 + 1 and 1 + 5 are one solution. A move may be any value: give its type here.
  moves(state, offer: (move: number) => void, { coins }) {
    for (let index = state.from; index < coins.length; index++) {
      if (coins[index] <= state.left) offer(index);
    }
  },

  // Just change the state: Backtrail puts it back.
  apply(state, index, { coins }) {
    state.left -= coins[index];
    state.from = index;
  },

  isGoal: (state) => state.left === 0,

  answer: (_state, moves, { coins }) => moves.map((index) => coins[index]),

  // Leave this out if any solution will do. The bound may guess too low, never too high.
  minimize: {
    cost: () => 1,
    remainingBound: (state, { coins }) => Math.ceil(state.left / (coins[state.from] ?? 1)),
  },

  // The future depends on these fields alone, so work on equal states is done once.
  key: ["left", "from"],
});

export default definePlugin({
  name: "my-puzzle",
  summary: "Pay an amount with the fewest coins",
  input,
  problem,

  // A larger file is refused before it is read.
  maxFileMb: 1,

  // From words or a file to the input: the amount, then the coins.
  read(text) {
    const words = text.trim().split(/\s+/);
    const wrong = words.find((word) => !/^\d+$/.test(word));
    if (wrong !== undefined) throw new InputError(`"${wrong}" is not a whole number`);
    const [amount, ...coins] = words.map(Number);
    return { amount, coins };
  },

  // Checks every answer, knowing nothing of the search, and gives its cost.
  verify({ amount, coins }, paid) {
    if (paid.some((coin) => !coins.includes(coin))) throw new Error("there is no such coin");
    if (paid.reduce((sum, coin) => sum + coin, 0) !== amount) throw new Error("the sum is wrong");
    return paid.length;
  },

  // The playground and `check` name a move by this, and the playground draws each position.
  describe: (index, _state, { coins }) => `pay ${coins[index]}`,

  draw({ left }, _moves, { amount }) {
    const paid = Math.round((300 * (amount - left)) / (amount || 1));
    return `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="64" font-family="sans-serif">
      <text x="10" y="20">${left} of ${amount} left to pay</text>
      <rect x="10" y="30" width="300" height="24" fill="lightgray"/>
      <rect x="10" y="30" width="${paid}" height="24" fill="steelblue"/>
    </svg>`;
  },

  unit: () => ["coin", "coins"],

  text: (answers) => answers.map((paid) => paid.join(" + ")).join("\n"),

  // `check` tests the plugin on these, and `--help` shows them.
  examples: [
    { name: "largest first is not best", text: "6 1 3 4", cost: 2, count: 4 },
    { name: "an odd amount in even coins", text: "7 2 4", status: "infeasible", count: 0 },
  ],
});
