// Between rounds, as lists of stops by vehicle, and the model's variables.
import { fixing, type Literal, type Operand } from "../../core/literal.ts";
import type { Network } from "../../core/network.ts";
import { NO_VEHICLE } from "../../core/rounds.ts";
import type { RoutingProblem } from "./problem.ts";

const UNKNOWN = -1;

export function literalsOf(rounds: readonly number[][], problem: RoutingProblem): Literal[] {
  const { next, depots, vehicles } = problem;
  const successors = [...next.keys()];
  const vehicleOf = successors.map(() => NO_VEHICLE);
  rounds.forEach((round, vehicle) => {
    [depots[vehicle], ...round].forEach((place, at) => {
      successors[place] = round[at] ?? depots[(vehicle + 1) % depots.length];
      vehicleOf[place] = vehicle;
    });
  });
  // The depot of `m.routes` has constants in place of variables.
  const having = (operands: readonly Operand[], values: readonly number[]): Literal[] =>
    operands.flatMap(({ view, offset }, place) =>
      view < 2 ? [] : fixing(view, values[place] - offset),
    );
  return [...having(next, successors), ...having(vehicles ?? [], vehicleOf)];
}

/** The paths that these lower bounds fix, as far as there are vehicles for them. */
export function roundsIn(lower: Int32Array, problem: RoutingProblem, network: Network): number[][] {
  const { next, stops, depots, vehicles } = problem;
  const valueOf = (operand: Operand): number => {
    const { view, offset } = operand;
    if (lower[view] + lower[view ^ 1] === 0) return lower[view] + offset;
    return next.findIndex((_, value) => {
      const literal = network.knownEquals(operand, value);
      return literal && lower[literal.view] >= literal.bound;
    });
  };
  const successors = next.map(valueOf);
  const left = new Set(stops);
  const entered = new Set(stops.map((stop) => successors[stop]));
  const rounds = depots.map((): number[] => []);
  for (const first of stops.filter((stop) => !entered.has(stop) && successors[stop] !== UNKNOWN)) {
    const own = vehicles
      ? valueOf(vehicles[first])
      : depots.findIndex((depot) => successors[depot] === first);
    const round = [rounds[own], ...rounds].find((each) => each?.length === 0);
    for (let stop = first; round && left.delete(stop); stop = successors[stop]) round.push(stop);
  }
  return rounds;
}
