// A day's deliveries by van: far too many plans to prove one best, so it asks for a good one.
// The model is the first that comes to mind, on plain objects, with no bound and no key.
// Run it with: npx jiti examples/deliveries.ts
import { defineProblem, solve } from "backtrail";

interface Place {
  name: string;
  x: number;
  y: number;
  crates: number;
}

const DEPOT: Place = { name: "depot", x: 20, y: 20, crates: 0 };
const VAN_CRATES = 40;

const km = (from: Place, to: Place): number => Math.hypot(from.x - to.x, from.y - to.y);

// A move is the next place to drive to. Going back to the depot starts the next van.
const deliveries = defineProblem({
  initial: (orders: Place[]) => ({ at: DEPOT, crates: 0, waiting: new Set(orders) }),
  moves({ at, crates, waiting }, offer: (place: Place) => void) {
    for (const order of waiting) if (crates + order.crates <= VAN_CRATES) offer(order);
    if (at !== DEPOT) offer(DEPOT);
  },
  apply(state, place) {
    state.at = place;
    state.crates = place === DEPOT ? 0 : state.crates + place.crates;
    state.waiting.delete(place);
  },
  isGoal: ({ waiting }) => waiting.size === 0,
  minimize: { cost: ({ at }, place) => km(at, place), finalCost: ({ at }) => km(at, DEPOT) },
});

function plan(orders: Place[], nodes: number, start?: Place[]): Place[] {
  // A limit on nodes gives the same plan each time. `limit: { ms: 2000 }` would do as well.
  const result = solve(deliveries, orders, { limit: { nodes }, start });
  if (!("moves" in result) || !result.moves) throw new Error(`no plan: ${result.status}`);
  const vans = result.moves
    .map(({ name }) => name)
    .join(" ")
    .split(" depot ");
  vans.forEach((stops, index) => console.log(`van ${index + 1}: ${stops}`));
  console.log(`${orders.length} orders, ${result.cost?.toFixed(1)} km\n`);
  return result.moves;
}

const orders = Array.from({ length: 50 }, (_, index) => ({
  name: `#${index + 1}`,
  x: (index * index * 7 + 3) % 41,
  y: (index * 17 + 5) % 43,
  crates: 1 + ((index * 5) % 9),
}));
const morning = plan(orders, 400_000);

// One order is cancelled and another comes in. The morning's plan is a good place to start.
plan([...orders.slice(1), { name: "#51", x: 38, y: 2, crates: 4 }], 60_000, morning);
