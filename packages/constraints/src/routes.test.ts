import { count, solve } from "backtrail";
import { constraints, findConflict, session } from "backtrail/constraints";
import { describe, expect, test } from "vitest";
import { allPlans, planOf, randomRoutes } from "./fixtures/random-routes.ts";

const SEEDS = 20 * Number(process.env.PROPERTY_SCALE ?? 1);
const solved = (build, options) => solve(constraints(build), undefined, options);
const counted = (build) => count(constraints(build)).count;
const range = (size) => [...Array(size).keys()];
const onLine = { depot: 0, distance: (from, to) => Math.abs(from - to) };

describe("m.routes", () => {
  test("is proved to have the best plan that brute force finds", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const drawn = randomRoutes(seed, 3, 5);
      const { stops, options } = drawn;
      const costOf = ({ distance, used, next }) =>
        distance + 2.5 * used + 6 * stops.filter((stop) => next[stop] === stop).length;
      const least = allPlans(drawn).reduce((cost, plan) => Math.min(cost, costOf(plan)), Infinity);
      const result = solved((m) => {
        const routes = m.routes(stops, options);
        for (const stop of stops) m.prefer(routes.visited(stop), 6);
        m.minimize(routes.distance.plus(routes.used.times(2.5)));
        return routes.rounds;
      });
      expect(result.status, `seed ${seed}`).toBe(least < Infinity ? "optimal" : "infeasible");
      if (least === Infinity) continue;
      expect([result.cost, costOf(planOf(drawn, result.answer))]).toEqual([least, least]);
    }
  });

  test("counts rounds once, until their vehicles are told apart", () => {
    const stops = [1, 2, 3, 4];
    // The Lah numbers: four stops make one list in 24 ways, two in 36 and three in 12.
    expect(counted((m) => void m.routes(stops, { ...onLine, vehicles: 3 }))).toBe(72n);
    expect(counted((m) => m.routes(stops, { ...onLine, vehicles: 3 }).vehicle(1))).toBe(
      24n * 3n + 36n * 6n + 12n * 6n,
    );
  });

  test("as a whole is plain data in the answer", () => {
    const shops = [{ at: 0.1 }, { at: 0.3 }];
    const { answer } = solved((m) => {
      const routes = m.routes(shops, {
        depot: { at: 0 },
        vehicles: 2,
        distance: (from, to) => (to.at > from.at ? to.at - from.at : 2 * (from.at - to.at) + 0.5),
      });
      m.minimize(routes.distance);
      return routes;
    });
    expect(structuredClone(answer)).toEqual({ distance: 1.4, used: 1, rounds: [shops, []] });
    expect(answer.rounds[0][0]).toBe(shops[0]);
  });

  test("compares a next place with a choice that was made before it", () => {
    const { answer } = solved((m) => {
      const afterB = m.oneOf(["c", "x", "b"]);
      const routes = m.routes(["a", "b", "c"], { depot: "home", distance: () => 1 });
      m.require(routes.next("b").eq(afterB));
      m.require(routes.next("a").eq("home"));
      return [afterB, routes.next("c"), routes.rounds];
    });
    expect(answer).toEqual(["c", "a", [["b", "c", "a"]]]);
  });

  test("is named in a conflict by its label", () => {
    const day = constraints((m, capacity) => {
      const options = { ...onLine, vehicles: 2, demand: () => 1, capacity, label: "the vans" };
      const routes = m.routes([1, 2, 3, 4], options);
      m.require(routes.arrival(4).le(9), "4 is early");
      m.require(routes.used.le(1), "one driver");
      return routes;
    });
    expect(findConflict(day, 3).labels).toEqual(["the vans", "one driver"]);
    expect(findConflict(day, 4).status).toBe("feasible");
    const asked = session(day, 4);
    const { next, vehicle } = asked.variables;
    expect(asked.solve([next(4).eq(1), next(1).eq(3), next(3).eq(2)]).answer.rounds[0]).toEqual([
      4, 1, 3, 2,
    ]);
    expect(() => vehicle(1)).toThrow("m.routes, vehicle: the model is finished");
  });

  test.each([5, 60])("keeps a plan of %i stops when one is added and one is gone", (size) => {
    const day = constraints((m, stops) => {
      const distance = (from, to) => Math.abs(from.x - to.x);
      return m.routes(stops, { depot: { x: 0 }, vehicles: 3, distance }).rounds;
    });
    const stops = range(size).map((at) => ({ x: (7 * at) % size }));
    const [gone, ...kept] = stops;
    const earlier = [[kept[1], gone, kept[0]], kept.slice(2).reverse()];
    const { answer } = solve(day, [{ x: 99 }, ...kept], {
      start: { answer: structuredClone(earlier) },
    });
    const others = answer.map((round) => round.filter(({ x }) => x !== 99));
    expect(others).toEqual(expect.arrayContaining([[kept[1], kept[0]], earlier[1]]));
  });

  test.each([
    [{ depot: undefined }, 'm.routes: it needs a "depot"'],
    [{ depot: 2 }, "m.routes, the stops, item 1: 2 is also the depot"],
    [{ vans: 2 }, 'but got "vans"'],
    [{ vehicles: -1 }, '"vehicles" must be from 0'],
    [{ distance: [[0]] }, 'its "distance": expected a function, but got a list'],
    [
      { distance: Math.hypot },
      "the distance from stop 1 to stop 2: 2.23606797749979 has more than six",
    ],
    [
      { distance: (from, to) => to - from },
      "the distance from stop 1 to the depot: -1 is negative",
    ],
    [{ duration: () => undefined }, "the duration from the depot to stop 1: expected a number"],
    [{ distance: (from) => (from ? 1e-6 : 5000) }, "overflow: a distance of 5000"],
    [{ demand: () => 1 }, '"demand" and "capacity" go together'],
    [{ demand: () => "1", capacity: 2 }, '"demand" for stop 1: expected a number, but got "1"'],
    [{ demand: () => 1, capacity: [2], vehicles: 2 }, "it has 1 numbers for 2 vehicles"],
    [{ window: () => [3, 2] }, "the window of the depot: it closes at 2, before it opens at 3"],
    [{ window: () => 3 }, "the window of the depot: expected [from, to]"],
    [{ optional: () => 1 }, '"optional" for stop 1: expected true or false'],
  ])("refuses %o", (options, message) => {
    expect(() => solved((m) => m.routes([1, 2], { ...onLine, ...options }))).toThrow(message);
  });

  test("refuses a stop that it does not have, and too many stops", () => {
    expect(() => solved((m) => m.routes([1], onLine).arrival(7))).toThrow(
      "m.routes, arrival: 7 is not one of its stops",
    );
    expect(() => solved((m) => m.routes(range(5002).slice(1), onLine))).toThrow("the most is 5000");
  });
});
