// Solomon's vehicles leave a depot, place 0, and serve each customer within a time window. Drive least.
// Distances are cut to one decimal, and distances, times and the cost are all in tenths.
import type { Routes, Term } from "backtrail/constraints";
import { range } from "../../../shared/seeded.ts";
import { numbersIn, sum } from "../routes.ts";
import { ensure, type Family, linesOf } from "./family.ts";

export interface Deliveries {
  vehicles: number;
  capacity: number;
  places: Record<"demand" | "ready" | "due" | "service", number>[];
  distance: number[][];
}

export function readDeliveries(text: string): Deliveries {
  const [[vehicles, capacity], ...rows] = linesOf(text)
    .filter((line) => /^\d/.test(line))
    .map(numbersIn);
  const places = rows.map(([, , , demand, ready, due, service]) => ({
    demand,
    ready: 10 * ready,
    due: 10 * due,
    service: 10 * service,
  }));
  const distance = rows.map(([, x, y]) =>
    rows.map(([, toX, toY]) => Math.floor(Math.sqrt(100 * ((x - toX) ** 2 + (y - toY) ** 2)))),
  );
  return { vehicles, capacity, places, distance };
}

/** Of rounds that each list their customers. It throws if they break a rule. */
export function lengthOf(
  { vehicles, capacity, places, distance }: Deliveries,
  rounds: readonly (readonly number[])[],
): number {
  const served = rounds.flat().sort((one, other) => one - other);
  ensure(served.join() === range(places.length).slice(1).join(), "a customer is not served once");
  ensure(rounds.length <= vehicles, "there are more rounds than vehicles");
  let length = 0;
  for (const round of rounds) {
    ensure(sum(round.map((place) => places[place].demand)) <= capacity, "a vehicle is overloaded");
    let [from, time] = [0, places[0].ready];
    for (const to of [...round, 0]) {
      length += distance[from][to];
      time = Math.max(time + places[from].service + distance[from][to], places[to].ready);
      ensure(time <= places[to].due, `place ${to} is reached too late`);
      from = to;
    }
  }
  return length;
}

/** All the rounds make one circuit, which passes through a copy of the depot for each vehicle. */
export const routingByCircuit: Family<Deliveries, { stops: number[]; next: Term[] }> = {
  read: readDeliveries,
  model(m, { vehicles, capacity, places, distance }) {
    const stops = [...range(places.length), ...range(vehicles - 1).map(() => 0)];
    const next = m.ints(stops.length, 0, stops.length - 1);
    const time = stops.map((place) => m.int(places[place].ready, places[place].due));
    const loadBefore = stops.map((place) => m.int(0, capacity - places[place].demand));
    m.require(m.circuit(next));
    const legs = stops.map((place, at) => {
      const { ready, service, demand } = places[place];
      const leg = m.element(
        stops.map((to) => distance[place][to]),
        next[at],
      );
      m.require(
        m.element(time, next[at]).ge(leg.plus(place === 0 ? ready : time[at].plus(service))),
      );
      if (place !== 0) m.require(m.element(loadBefore, next[at]).ge(loadBefore[at].plus(demand)));
      return leg;
    });
    m.minimize(m.sum(legs));
    return { stops, next };
  },
  verify(deliveries, { stops, next }) {
    const depots = range(stops.length).filter((at) => stops[at] === 0);
    const rounds = depots.map((depot) => {
      const round: number[] = [];
      for (let at = next[depot]; stops[at] !== 0 && round.length < stops.length; at = next[at])
        round.push(stops[at]);
      return round;
    });
    return lengthOf(deliveries, rounds);
  },
};

export const routingByRoutes: Family<Deliveries, Routes<number>["rounds"]> = {
  read: readDeliveries,
  model(m, { vehicles, capacity, places, distance }) {
    const routes = m.routes(range(places.length).slice(1), {
      depot: 0,
      vehicles,
      capacity,
      distance: (from, to) => distance[from][to],
      demand: (place) => places[place].demand,
      service: (place) => places[place].service,
      window: (place) => [places[place].ready, places[place].due],
    });
    m.minimize(routes.distance);
    return routes.rounds;
  },
  verify: lengthOf,
};
