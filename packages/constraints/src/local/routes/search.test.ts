import { Random, solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { leastOf } from "../../core/compiled.ts";
import { generator } from "../../fixtures/random-models.ts";
import { DEPOT, planOf, randomRoutes } from "../../fixtures/random-routes.ts";
import { compile } from "../../model/compile.ts";
import { Tree } from "../../tree.ts";
import { rounds } from "./search.ts";

const SEEDS = 20 * Number(process.env.PROPERTY_SCALE ?? 1);
const range = (size) => [...Array(size).keys()];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Moves at random, and has the propagators work out each plan that the search calls good. Gives how many those were. */
function walk(build, seed, check = () => {}) {
  const compiled = compile(build, undefined, false);
  const tree = new Tree(compiled);
  if (!tree.first) return 0;
  const random = new Random(seed);
  const reading = rounds({ compiled, root: tree.first, hints: [], random });
  let step;
  while (!(step = reading.next()).done);
  const search = step.value;
  let checked = 0;
  search.begin(undefined);
  for (let move = 0; move < 100; move++) {
    search.step(random.index(2) ? 1e9 : 0);
    if (search.cost === Infinity || move % 10 > 0) continue;
    search.keep();
    const state = tree.initial(search.proposal());
    const where = `seed ${seed}, move ${move}`;
    expect(tree.isGoal(state), where).toBe(true);
    expect(Math.floor(search.cost) + 0, where).toBe(
      leastOf(compiled.objectives[0], state.lower) + 0,
    );
    check(compiled.read(state.lower), search.cost);
    checked++;
  }
  return checked;
}

/** Each states something of the routes, and gives what it adds to the cost of a plan. */
const SIDES = {
  fixedCost: (_, routes) => [routes.used.times(7), ({ used }) => 7 * used],
  prizes: (m, routes, stops) => [
    m.count(stops.map(routes.visited)).times(-5),
    ({ vehicle }) => -5 * stops.filter((stop) => vehicle[stop] >= 0).length,
  ],
  lateness: (m, routes, stops) => [
    m.sum(stops.map((stop) => m.max([routes.arrival(stop).minus(6), 0]))),
    ({ arrival }) => sum(stops.map((stop) => Math.max(0, arrival[stop] - 6))),
  ],
  together: (_, routes, [a, b]) => [
    routes.vehicle(a).ne(routes.vehicle(b)).times(9),
    ({ vehicle }) => (vehicle[a] === vehicle[b] ? 0 : 9),
  ],
  inOrder(m, routes, [a, b, c]) {
    m.require(routes.arrival(a).le(routes.arrival(b)));
    m.require(routes.next(c).ne(DEPOT));
    return [0, ({ arrival, next }) => (arrival[a] <= arrival[b] && next[c] !== DEPOT ? 0 : NaN)];
  },
  named(m, routes, stops) {
    const firsts = m.int(0, 99);
    m.require(firsts.eq(m.count(stops.map(routes.next), stops[0])));
    return [
      firsts.times(3),
      ({ next }) => 3 * stops.filter((stop) => next[stop] === stops[0]).length,
    ];
  },
};

test("on m.routes, a plan's running cost is what it costs afresh", () => {
  let checked = 0;
  for (let seed = 0; seed < 2 * SEEDS; seed++) {
    const drawn = randomRoutes(seed, 5, 9, 3);
    const sides = drawn.random.list(0, 2, () => drawn.random.pick(Object.values(SIDES)));
    let added, unit;
    const build = (m) => {
      const routes = m.routes(drawn.stops, drawn.options);
      added = sides.map((side) => side(m, routes, drawn.stops));
      const cost = m.sum([routes.distance, ...added.map(([term]) => term)]);
      m.minimize(seed % 4 === 0 ? [cost, routes.used] : cost);
      unit = cost.unit;
      return routes.rounds;
    };
    checked += walk(build, seed, (answer, cost) => {
      const plan = planOf(drawn, answer);
      const afresh = plan.distance + sum(added.map(([, costOf]) => costOf(plan)));
      expect(Math.floor(cost) / unit + 0, `seed ${seed}`).toBe(afresh);
    });
  }
  expect(checked).toBeGreaterThan(10 * SEEDS);
});

/** Places in a square, of which the first few are copies of the depot. */
function town(seed, size, depots) {
  const { int } = generator(seed);
  const places = range(size).map((at) =>
    at < depots
      ? { x: 50, y: 50, demand: 0, from: 0 }
      : { x: int(0, 100), y: int(0, 100), demand: int(1, 5), from: int(0, 400) },
  );
  const km = places.map((a) => places.map((b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y))));
  return { places, km, depots };
}

/** Vans by a circuit, with the rule along each leg in one of the ways in which people write it. */
const byCircuit =
  (form) =>
  (m, { places, km, depots }) => {
    const next = m.ints(places.length, 0, places.length - 1);
    const time = places.map(({ from }, at) => m.int(from, at < depots ? 700 : from + 150));
    const room = places.map(({ demand }) => m.int(demand, 30));
    const legs = next.map((to, at) => m.element(km[at], to));
    m.require(m.circuit(next));
    places.forEach(({ demand }, at) => {
      const left = at < depots ? m.sum([0]) : time[at].plus(5);
      if (form === "implies") {
        for (const to of places.keys())
          m.require(next[at].eq(to).implies(left.plus(km[at][to]).le(time[to])));
      } else m.require(m.element(time, next[at]).ge(left.plus(legs[at])));
      if (at >= depots) m.require(m.element(room, next[at]).le(room[at].minus(demand)));
    });
    m.minimize(m.sum(legs));
    return next;
  };

const byRoutes = (m, { places, km, depots }) => {
  const routes = m.routes(range(places.length).slice(depots), {
    depot: 0,
    vehicles: depots,
    distance: (from, to) => km[from][to],
    demand: (stop) => places[stop].demand,
    capacity: 30,
    service: 5,
    window: (at) => [places[at].from, at === 0 ? 700 : places[at].from + 150],
  });
  m.minimize(routes.distance);
  return routes;
};

test.each(["element", "implies"])(
  "a circuit with times by %s and a falling load is planned as well as m.routes",
  (form) => {
    const input = town(1, 30, 6);
    const options = { strategy: "local", limit: { nodes: 8000 } };
    const { cost } = solve(constraints(byRoutes), input, options);
    expect(solve(constraints(byCircuit(form)), input, options).cost).toBeLessThanOrEqual(
      1.02 * cost,
    );
  },
);

test("on a circuit of which some places may be left out, the running cost is what it costs afresh", () => {
  for (let seed = 0; seed < SEEDS / 3; seed++) {
    const { km } = town(seed, 12, 1);
    const build = (m) => {
      const next = m.ints(km.length, 1, km.length);
      m.require(
        m.circuit(
          next.map((to) => to.minus(1)),
          { optional: true },
        ),
      );
      m.require(next[0].ne(1));
      m.prefer(next[3].eq(4).or(next[5].eq(6)), 20);
      m.minimize(m.sum(next.map((to, at) => m.element([0, ...km[at].with(at, 25)], to))));
    };
    expect(walk(build, seed)).toBe(10);
  }
});

test("comes close to the shortest tour of a grid, which takes one step a place", () => {
  const grid = range(200).map((at) => ({
    x: (37 * at) % 20,
    y: Math.floor(((37 * at) % 200) / 20),
  }));
  const tour = constraints((m, [depot, ...stops]) => {
    const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    m.minimize(m.routes(stops, { depot, distance }).distance);
  });
  expect(solve(tour, grid, { limit: { nodes: 30_000 } }).cost).toBeLessThanOrEqual(1.04 * 200);
});

test("an urgent stop joins an earlier plan, whose legs have a price", () => {
  const { km } = town(2, 61, 1);
  const day = constraints((m, { size, earlier = [] }) => {
    const options = {
      depot: 0,
      vehicles: 8,
      distance: (a, b) => km[a][b],
      demand: () => 1,
      capacity: 10,
    };
    const routes = m.routes(range(size).slice(1), options);
    for (const round of earlier)
      round.forEach((stop, at) => m.prefer(routes.next(stop).eq(round[at + 1] ?? 0), 50));
    m.minimize(routes.distance);
    return routes.rounds;
  });
  const before = solve(day, { size: 60 }, { limit: { nodes: 6000 } });
  const othersIn = ({ answer }) =>
    answer
      .map((round) => String(round.filter((stop) => stop < 60)))
      .filter(Boolean)
      .sort();
  const first = solve(day, { size: 61 }, { start: before, limit: { solutions: 1 } });
  const priced = solve(
    day,
    { size: 61, earlier: before.answer },
    { start: before, limit: { nodes: 4000 } },
  );
  expect(othersIn(first)).toEqual(othersIn(before));
  expect(othersIn(priced)).toEqual(othersIn(before));
  expect(priced.answer.flat()).toContain(60);
});

test("does with the fewest vehicles where those rank first", () => {
  // Three rounds can be filled to the last crate, though shorter plans have more.
  const { places, km } = town(3, 19, 1);
  const demands = [0, 5, 7, 11, 13, 17, 47, 3, 8, 14, 19, 23, 33, 2, 9, 16, 21, 24, 28];
  const fleet = constraints((m) => {
    const distance = (from, to) => km[from][to];
    const options = { depot: 0, vehicles: 9, distance, demand: (at) => demands[at], capacity: 100 };
    const routes = m.routes(range(places.length).slice(1), options);
    m.minimize([routes.used, routes.distance]);
  });
  expect(solve(fleet, undefined, { limit: { nodes: 8000 } }).cost).toBe(3);
});

test("visits the far villages that pay only as a whole, and no others", () => {
  const villageOf = (stop) => Math.ceil(stop / 8);
  const distance = (a, b) => (a * b === 0 ? 50 : villageOf(a) === villageOf(b) ? 1 : 100);
  const prizes = constraints((m) => {
    const stops = range(49).slice(1);
    const loads = { demand: () => 1, capacity: 8 };
    const routes = m.routes(stops, { depot: 0, vehicles: 6, distance, optional: true, ...loads });
    const won = m.sum(
      stops.map((stop) => routes.visited(stop).times(villageOf(stop) % 2 ? 20 : 12)),
    );
    m.maximize(won.minus(routes.distance, routes.used.times(20)));
  });
  const { cost } = solve(prizes, undefined, { strategy: "local", limit: { nodes: 4000 } });
  expect(cost).toBe(3 * (8 * 20 - 107 - 20));
});

test("plans each of two m.routes, whose stops lie on a line", () => {
  const days = constraints((m) => {
    const [short, long] = [1, 10].map((step) => {
      const stops = range(60).map((at) => step * (1 + ((7 * at) % 60)));
      return m.routes(stops, { depot: 0, vehicles: 2, distance: (a, b) => Math.abs(a - b) });
    });
    m.minimize(short.distance.plus(long.distance, long.used.times(5), 1));
  });
  const cost = 2 * 60 + 2 * 600 + 5 + 1;
  expect(solve(days, undefined, { limit: { nodes: 20_000, cost } }).cost).toBe(cost);
});
