// Finds the fewest actions that take an app to a given state, with the app's own reducer as `next`.
// Run it with: npx jiti examples/reducer.ts
import { defineProblem, solve } from "backtrail";

// The app's code, which knows nothing of the search. It has a bug.

interface Cart {
  books: number;
  discount: number;
  isPaid: boolean;
}

type Action = { type: "add" | "remove" | "pay" } | { type: "coupon"; worth: number };

const PRICE = 12;
const LEAST_FOR_COUPON = 30;
const EMPTY: Cart = { books: 0, discount: 0, isPaid: false };

const totalOf = ({ books, discount }: Cart): number => books * PRICE - discount;

function cartReducer(cart: Cart = EMPTY, action: Action): Cart {
  if (cart.isPaid) return cart;
  switch (action.type) {
    case "add":
      return { ...cart, books: cart.books + 1 };
    case "remove":
      return { ...cart, books: Math.max(0, cart.books - 1) };
    case "coupon":
      return cart.books * PRICE < LEAST_FOR_COUPON ? cart : { ...cart, discount: action.worth };
    case "pay":
      return cart.books === 0 ? cart : { ...cart, isPaid: true };
  }
}

// The search: can the shop end up paying a customer?

const ACTIONS: Action[] = [
  { type: "add" },
  { type: "remove" },
  { type: "coupon", worth: 15 },
  { type: "pay" },
];

const shopping = defineProblem({
  initial: (cart: Cart) => cart,
  moves(_, offer: (action: Action) => void) {
    for (const action of ACTIONS) offer(action);
  },
  next: cartReducer,
  isGoal: (cart) => cart.isPaid && totalOf(cart) < 0,
  answer: totalOf,
  // "remove" undoes "add". With no objective, `solve` then finds the fewest moves.
  cyclic: true,
});

const result = solve(shopping, EMPTY, { limit: { nodes: 100_000 } });
if (result.status === "solved") {
  console.log(result.moves.map(({ type }) => type).join(", "));
  console.log(`The customer pays ${result.answer}.`);
} else console.log("No such actions were found.");
