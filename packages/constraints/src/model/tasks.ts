import { Calendar, type Stretch } from "../core/calendar.ts";
import type { Machine } from "../core/formula.ts";
import { SetupTimes } from "../core/setup-times.ts";
import { described, exact, fault } from "../encode/faults.ts";
import { cumulative } from "../encode/schedules.ts";
import { knownKeys, listOf } from "./checks.ts";
import { commonUnit, decimal, stepsIn } from "./decimals.ts";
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

export interface MachineOptions<Item extends Task = Task> {
  /** The time from the end of a task to the start of the next that takes place. It is asked at once, of each pair. */
  setup?: (before: Item, after: Item) => number;
  /** No task runs from `from` until just before `to`. A setup may. */
  closed?: Iterable<readonly [from: number, to: number] | readonly number[]>;
}

/** @internal */
export function oneAtATime<Item extends Task>(
  scope: Scope,
  given: Iterable<Item>,
  options: MachineOptions<Item>,
): Rule {
  const place = "m.noOverlap";
  const tasks = listOf(place, given, (_, task) => task as Item);
  knownKeys(`${place}, its options`, options, ["setup", "closed"]);
  const { setup, closed } = options;
  const loads = tasks.map((task) => ({ ...task, demand: 1 }));
  return loadsWithin(place, scope, loads, 1, (unit) => ({
    setups:
      setup === undefined ? undefined : setupsOf(`${place}, its setup`, scope, tasks, setup, unit),
    calendar: closed === undefined ? undefined : calendarOf(`${place}, its "closed"`, closed, unit),
  }));
}

/** Tasks start and end on whole steps of the unit, so a finer setup counts as the next step up. */
function setupsOf<Item>(
  place: string,
  { encoding }: Scope,
  tasks: readonly Item[],
  setup: (before: Item, after: Item) => number,
  unit: number,
): SetupTimes {
  if (typeof setup !== "function")
    throw fault(place, `expected a function, but got ${described(setup)}`);
  return new SetupTimes(encoding.network, tasks.length, (before, after) => {
    const time = setup(tasks[before], tasks[after]);
    if (Number.isInteger(time) && time >= 0) return exact(place, time * unit);
    const at = `${place} from task ${before} to task ${after}`;
    const steps = stepsIn(unit, decimal(at, time));
    if (steps < 0) throw fault(at, `${time} is negative`);
    return exact(at, Math.ceil(steps));
  });
}

function calendarOf(place: string, closed: unknown, unit: number): Calendar {
  const stretches = listOf(place, closed, (at, stretch): Stretch[] => {
    if (!Array.isArray(stretch) || stretch.length !== 2)
      throw fault(at, `expected a pair [from, to], but got ${described(stretch)}`);
    const [from, to] = stretch.map((time) => exact(at, stepsIn(unit, decimal(at, time))));
    if (from > to) throw fault(at, `it ends at ${stretch[1]}, before it begins at ${stretch[0]}`);
    return from < to ? [[Math.floor(from), Math.ceil(to)]] : [];
  });
  return new Calendar(stretches.flat());
}

/** @internal `machineIn` is given the unit of time. */
export function loadsWithin(
  place: string,
  scope: Scope,
  loads: readonly Load[],
  most: Amount,
  machineIn?: (unit: number) => Machine,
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
  const machine = machineIn?.(timeUnit);
  return ruleOver(place, scope, [...times, ...amounts], () => {
    const activities = tasks.map(({ start, duration, demand, when }) => ({
      start: nodeIn(timeUnit, start),
      duration: nodeIn(timeUnit, duration),
      demand: nodeIn(amountUnit, demand),
      when: when?.node,
    }));
    return cumulative(place, activities, nodeIn(amountUnit, capacity), machine);
  });
}
