import type { Formula, Machine } from "../core/formula.ts";
import { postCircuit } from "../propagators/circuit.ts";
import { postCumulative } from "../propagators/cumulative.ts";
import { multiply } from "./arithmetic.ts";
import { atMostRule } from "./comparisons.ts";
import { type Condition, type Encoding, type Expression, formulasOf } from "./expression.ts";
import { fault } from "./faults.ts";
import { conjunction } from "./logic.ts";
import { haste, postMachine } from "./machine.ts";
import { checked, globalRule } from "./relations.ts";
import { operandOf } from "./sums.ts";

export interface Activity extends Record<"start" | "duration" | "demand", Expression> {
  when: Condition | undefined;
}

export function cumulative(
  place: string,
  given: readonly Activity[],
  capacity: Expression,
  machine: Machine = {},
): Condition {
  const { encoding } = capacity;
  const { network } = encoding;
  const tasks = given.map((task, index) => {
    const at = `${place}, task ${index}`;
    for (const name of ["duration", "demand"] as const) {
      if (network.min(operandOf(at, task[name])) < 0)
        throw fault(at, `its ${name} can be negative`);
    }
    const { start, duration, when } = task;
    const demand = when ? multiply(task.demand, when) : task.demand;
    return { start, duration, demand, end: encoding.sum([start, duration]) };
  });
  const loadAt = (time: Expression): Expression =>
    encoding.sum(
      tasks.map(({ start, end, demand }) =>
        multiply(
          demand,
          conjunction(encoding, [
            atMostRule(place, start, time, 0),
            atMostRule(place, time, end, -1),
          ]),
        ),
      ),
    );
  const spans = tasks.flatMap(({ start, end, demand }) => [start, end, demand]);
  const isUnhurried = (values: readonly number[]): boolean => haste(machine, values, 0) === 0;
  const formula: Formula = {
    kind: "cumulative",
    tasks: given.map(({ start, duration, demand, when }) => ({
      start: start.formula,
      duration: duration.formula,
      demand: demand.formula,
      when: when?.formula,
    })),
    capacity: capacity.formula,
    machine,
    parts: formulasOf([capacity, ...spans]),
    breach: (values) => overload(values) + haste(machine, values, 1),
  };
  return globalRule(
    encoding,
    formula,
    (guard) => {
      const operands = tasks.map(({ start, duration, end, demand }) => ({
        start: operandOf(place, start),
        duration: operandOf(place, duration),
        end: operandOf(place, end),
        demand: operandOf(place, demand),
      }));
      const gap = postMachine(network, operands, machine, guard);
      postCumulative(network, operands, operandOf(place, capacity), guard, gap);
    },
    () =>
      conjunction(encoding, [
        atMostRule(place, encoding.number(0), capacity, 0),
        ...tasks.map(({ start }) => atMostRule(place, loadAt(start), capacity, 0)),
        ...(machine.setups || machine.calendar
          ? [
              checked(
                encoding,
                formula,
                spans.map((span) => operandOf(place, span)),
                isUnhurried,
              ),
            ]
          : []),
      ]),
  );
}

/** The load above the capacity, summed over time. After it come each task's start, end and demand. */
function overload(values: readonly number[]): number {
  const changes: [time: number, by: number][] = [];
  for (let at = 1; at < values.length; at += 3) {
    const [start, end, demand] = [values[at], values[at + 1], values[at + 2]];
    if (start < end && demand > 0) changes.push([start, demand], [end, -demand]);
  }
  changes.sort((one, other) => one[0] - other[0]);
  let [total, room, since] = [Math.max(0, -values[0]), values[0], changes[0]?.[0]];
  for (const [time, by] of changes) {
    if (room < 0) total -= room * (time - since);
    room -= by;
    since = time;
  }
  return total;
}

const MOST_NODES = 1000;

export function circuit(
  encoding: Encoding,
  next: readonly Expression[],
  optional: boolean,
): Condition {
  if (next.length > MOST_NODES) {
    throw fault("m.circuit", `it has ${next.length} nodes, and the most is ${MOST_NODES}`);
  }
  const operands = next.map((term) => operandOf("m.circuit", term));
  const breach = roundBreach(optional);
  const formula: Formula = { kind: "circuit", parts: formulasOf(next), optional, breach };
  return globalRule(
    encoding,
    formula,
    (guard) => next.length > 0 && postCircuit(encoding.network, operands, optional, guard),
    () => checked(encoding, formula, operands, (values) => breach(values) === 0),
  );
}

function roundBreach(optional: boolean): (next: readonly number[]) => number {
  return (next) => Number(!isRound(next, optional));
}

function isRound(next: readonly number[], optional: boolean): boolean {
  const visited = [...next.keys()].filter((node) => !optional || next[node] !== node);
  let node = visited[0];
  for (let steps = 1; steps <= visited.length; steps++) {
    node = next[node];
    if (node === visited[0]) return steps === visited.length;
  }
  return visited.length === 0;
}
