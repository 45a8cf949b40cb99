// A day's rounds for vans, with time windows. Then an urgent order comes in, and the plan should change little.
// Run it with: npx jiti examples/rounds.ts
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";

interface Place {
  name: string;
  x: number;
  y: number;
  crates: number;
  /** In minutes from the start of the day. */
  window: [from: number, to: number];
}

const depot: Place = { name: "depot", x: 0, y: 0, crates: 0, window: [0, 600] };
const VAN_PRICE = 100;
const CHANGE_PRICE = 50;

const day = constraints((m, { orders, earlier }: { orders: Place[]; earlier?: Place[][] }) => {
  const routes = m.routes(orders, {
    depot,
    vehicles: 10,
    distance: (a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y)),
    demand: (order) => order.crates,
    capacity: 40,
    window: (place) => place.window,
    service: 10,
  });
  m.require(routes.vehicle(orders[0]).eq(routes.vehicle(orders[1])), "one driver has both keys");
  for (const round of earlier ?? []) {
    round.forEach((order, at) => {
      m.prefer(routes.next(order).eq(round[at + 1] ?? depot), CHANGE_PRICE, order.name);
    });
  }
  m.minimize(routes.distance.plus(routes.used.times(VAN_PRICE)));
  return { rounds: routes.rounds, km: routes.distance, changed: m.broken() };
});

const orders = Array.from({ length: 60 }, (_, at): Place => {
  const [x, y, from] = [((37 * at) % 61) - 30, ((at * at) % 53) - 26, 30 + ((71 * at) % 360)];
  return { name: `#${at + 1}`, x, y, crates: 1 + (at % 7), window: [from, from + 120] };
});

// A limit on nodes gives the same plan on any machine. In a service, give it `ms`.
const limit = { nodes: 20_000 };
const morning = solve(day, { orders }, { limit });
const { rounds, km } = morning.answer!;
for (const round of rounds.filter(({ length }) => length > 0))
  console.log(round.map(({ name }) => name).join(" "));
console.log(`${km} km`);

const urgent: Place = { name: "urgent", x: 12, y: -7, crates: 1, window: [200, 320] };
const input = { orders: [...orders, urgent], earlier: rounds };
const later = solve(day, input, { start: morning, limit }).answer!;
console.log(
  `With the urgent order: ${later.km} km, and the next stop changes for ${later.changed.length} of ${orders.length}`,
);
