import { cumulative } from "../encode/schedules.ts";
import { commonUnit } from "./decimals.ts";
import type { Scope } from "./scope.ts";
import { type Amount, nodeIn, type Rule, ruleOf, ruleOver, termOf } from "./term.ts";

/** It runs from `start` until just before `start + duration`. */
export interface Task {
  start: Amount;
  duration: Amount;
  /** It takes place only where this holds. Default: always. */
  when?: Rule;
}

export interface Load extends Task {
  /** How much of the capacity it takes while it runs. */
  demand: Amount;
}

/** @internal */
export function loadsWithin(
  place: string,
  scope: Scope,
  loads: readonly Load[],
  most: Amount,
): Rule {
  const capacity = termOf(`${place}, its capacity`, scope, most);
  const tasks = loads.map((load, index) => {
    const at = `${place}, task ${index}, its`;
    return {
      start: termOf(`${at} start`, scope, load?.start),
      duration: termOf(`${at} duration`, scope, load.duration),
      demand: termOf(`${at} demand`, scope, load.demand),
      when: load.when === undefined ? undefined : ruleOf(`${at} "when"`, scope, load.when),
    };
  });
  const times = tasks.flatMap(({ start, duration }) => [start, duration]);
  const amounts = [capacity, ...tasks.map(({ demand }) => demand)];
  const [timeUnit, amountUnit] = [commonUnit(times), commonUnit(amounts)];
  return ruleOver(place, scope, [...times, ...amounts], () => {
    const activities = tasks.map(({ start, duration, demand, when }) => ({
      start: nodeIn(timeUnit, start),
      duration: nodeIn(timeUnit, duration),
      demand: nodeIn(amountUnit, demand),
      when: when?.node,
    }));
    return cumulative(place, activities, nodeIn(amountUnit, capacity));
  });
}
