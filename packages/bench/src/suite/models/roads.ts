import { defineProblem } from "backtrail";

export interface Tolls {
  side: number;
  tolls: number[];
}

export function tollsOf(side: number): Tolls {
  let seed = 7;
  const toll = (): number =>
    1 + Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * 9);
  return { side, tolls: Array.from({ length: side * side }, toll) };
}

/** From one corner of a grid to the other. */
export const crossing = defineProblem({
  initial: (_tolls: Tolls) => ({ at: 0 }),
  moves({ at }, offer, { side }) {
    if (at % side < side - 1) offer(at + 1);
    if (at < side * side - side) offer(at + side);
    if (at % side > 0) offer(at - 1);
    if (at >= side) offer(at - side);
  },
  apply(state, to) {
    state.at = to;
  },
  isGoal: ({ at }, { tolls }) => at === tolls.length - 1,
  minimize: { cost: (_, to, { tolls }) => tolls[to] },
  cyclic: true,
});

interface Road {
  to: City;
  km: number;
}

export interface City {
  name: string;
  roads: Road[];
}

export function ringOfCities(size: number): City[] {
  const cities = Array.from({ length: size }, (_, index): City => ({
    name: `c${index}`,
    roads: [],
  }));
  cities.forEach((city, index) => {
    for (const [hop, km] of [
      [1, 2],
      [7, 9],
    ]) {
      const other = cities[(index + hop) % size];
      city.roads.push({ to: other, km });
      other.roads.push({ to: city, km });
    }
  });
  return cities;
}

export const tripByRecord = defineProblem({
  initial: (cities: City[]) => ({ at: cities[0] }),
  moves: ({ at }, offer: (road: Road) => void) => at.roads.forEach((road) => offer(road)),
  apply(state, road) {
    state.at = road.to;
  },
  isGoal: ({ at }, cities) => at === cities[cities.length >> 1],
  minimize: { cost: (_, road) => road.km },
  cyclic: true,
});

/** Its key spares the engine a look at the graph. */
export const tripByName = defineProblem({ ...tripByRecord, key: ({ at }) => at.name });

export const tripByNext = defineProblem({
  ...tripByName,
  apply: undefined,
  next: (_, road) => ({ at: road.to }),
});

/** The roads from city `at` have the numbers from `first[at]` up to `first[at + 1]`. */
export interface RoadTable {
  first: number[];
  to: number[];
  km: number[];
}

export function tableOf(cities: City[]): RoadTable {
  const indexes = new Map(cities.map((city, index) => [city, index]));
  const roads = cities.flatMap((city) => city.roads);
  const first = [0];
  for (const city of cities) first.push(first.at(-1)! + city.roads.length);
  return { first, to: roads.map(({ to }) => indexes.get(to)!), km: roads.map(({ km }) => km) };
}

/** Its state and its moves are numbers, so there is no object to restore. */
export const tripByIndex = defineProblem({
  initial: (_table: RoadTable) => ({ at: 0 }),
  moves({ at }, offer, { first }) {
    for (let road = first[at]; road < first[at + 1]; road++) offer(road);
  },
  apply(state, road, { to }) {
    state.at = to[road];
  },
  isGoal: ({ at }, { first }) => at === (first.length - 1) >> 1,
  minimize: { cost: (_, road, { km }) => km[road] },
  cyclic: true,
});
