// The searches that a programmer would write by hand for three jobs. Each gives the cost that it reaches.
import { range, seeded } from "../shared/seeded.ts";

/** Anneals for so long. `change` gives the new cost, and a way to take the change back. */
export function anneal(
  first: number,
  [hot, cold]: [number, number],
  ms: number,
  change: (pick: (end: number) => number) => [cost: number, undo: () => void],
): number {
  const random = seeded(7);
  const pick = (end: number): number => Math.floor(random() * end);
  const begun = performance.now();
  let [cost, least] = [first, first];
  for (let done = 0; done < 1; done = (performance.now() - begun) / ms) {
    const [next, undo] = change(pick);
    if (next - cost > -hot * (cold / hot) ** done * Math.log(random())) undo();
    else least = Math.min(least, (cost = next));
  }
  return least;
}

/** By swaps, with the whole score worked out each time. */
export function annealTeams(
  start: number[],
  score: (teamOf: number[]) => number,
  ms: number,
): number {
  const teamOf = start.slice();
  return anneal(score(teamOf), [5, 0.5], ms, (pick) => {
    const [one, other] = [pick(teamOf.length), pick(teamOf.length)];
    const swap = (): void => void ([teamOf[one], teamOf[other]] = [teamOf[other], teamOf[one]]);
    swap();
    return [score(teamOf), swap];
  });
}

export interface Day {
  /** Stop 0 is the depot. */
  stops: { demand: number; opens: number; closes: number }[];
  km: number[][];
}
export const [VAN_LOAD, VAN_PRICE, SERVICE] = [100, 100, 10];

export function isFeasible(round: number[], { stops, km }: Day): boolean {
  let [at, time, load] = [0, 0, 0];
  for (const stop of round) {
    const { demand, opens, closes } = stops[stop];
    if ((time += km[at][stop]) > closes || (load += demand) > VAN_LOAD) return false;
    [at, time] = [stop, Math.max(time, opens) + SERVICE];
  }
  return true;
}

export function priceOf(rounds: number[][], { km }: Day): number {
  let price = 0;
  for (const round of rounds)
    price += round.reduce(
      (sum, stop, at) => sum + km[stop][round[at + 1] ?? 0],
      VAN_PRICE + km[0][round[0]],
    );
  return price;
}

export function insertCheapest(rounds: number[][], stop: number, day: Day): void {
  const { km } = day;
  let [least, index, best] = [VAN_PRICE + 2 * km[0][stop], rounds.length, [stop]];
  rounds.forEach((round, each) => {
    for (let at = 0; at <= round.length; at++) {
      const [before, after] = [at > 0 ? round[at - 1] : 0, at < round.length ? round[at] : 0];
      const detour = km[before][stop] + km[stop][after] - km[before][after];
      if (detour < least && isFeasible(round.toSpliced(at, 0, stop), day))
        [least, index, best] = [detour, each, round.toSpliced(at, 0, stop)];
    }
  });
  rounds[index] = best;
}

/** Ruin and recreate. It gives the best rounds. */
export function planVans(day: Day, ms: number): number[][] {
  const stops = range(day.stops.length).slice(1);
  const nearest = stops.map((stop) =>
    stops.toSorted((one, other) => day.km[stop][one] - day.km[stop][other]),
  );
  let rounds: number[][] = [];
  for (const stop of stops) insertCheapest(rounds, stop, day);
  let [best, least] = [rounds, priceOf(rounds, day)];
  anneal(least, [30, 1], ms, (pick) => {
    const before = rounds;
    const out = nearest[pick(stops.length)].slice(0, 5 + pick(20)).filter(() => pick(10) < 7);
    rounds = rounds
      .map((round) => round.filter((stop) => !out.includes(stop)))
      .filter(({ length }) => length);
    while (out.length > 0) insertCheapest(rounds, out.splice(pick(out.length), 1)[0], day);
    const price = priceOf(rounds, day);
    if (price < least) [best, least] = [rounds, price];
    return [price, () => void (rounds = before)];
  });
  return best;
}

/** Anneals a list of orders, in which the nth mention of one is its nth step, and a way for each step. */
export function annealShop<Way>(
  orders: { due: number; steps: Way[][] }[],
  tardiness: (ways: Way[]) => number,
  ms: number,
): number {
  const list = range(orders.length)
    .sort((one, other) => orders[one].due - orders[other].due)
    .flatMap((order) => orders[order].steps.map(() => order));
  const chosen = orders.map(({ steps }) => steps.map(([way]) => way));
  const cost = (): number => {
    const next = orders.map(() => 0);
    return tardiness(list.map((order) => chosen[order][next[order]++]));
  };
  return anneal(cost(), [1000, 10], ms, (pick) => {
    const order = pick(orders.length);
    const step = pick(chosen[order].length);
    const [ways, old, from] = [orders[order].steps[step], chosen[order][step], pick(list.length)];
    const to = pick(2) ? from : pick(list.length);
    if (from === to) chosen[order][step] = ways[pick(ways.length)];
    list.splice(to, 0, ...list.splice(from, 1));
    const undo = (): void => {
      chosen[order][step] = old;
      list.splice(from, 0, ...list.splice(to, 1));
    };
    return [cost(), undo];
  });
}
