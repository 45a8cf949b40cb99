import { postCircuit } from "../propagators/circuit.ts";
import { postCumulative } from "../propagators/cumulative.ts";
import { multiply } from "./arithmetic.ts";
import { atMostRule } from "./comparisons.ts";
import type { Condition, Encoding, Expression } from "./expression.ts";
import { fault } from "./faults.ts";
import { conjunction } from "./logic.ts";
import { checked, globalRule } from "./relations.ts";
import { operandOf } from "./sums.ts";

export interface Activity extends Record<"start" | "duration" | "demand", Expression> {
  when: Condition | undefined;
}

export function cumulative(
  place: string,
  given: readonly Activity[],
  capacity: Expression,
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
  return globalRule(
    encoding,
    (guard) => {
      const operands = tasks.map(({ start, duration, end, demand }) => ({
        start: operandOf(place, start),
        duration: operandOf(place, duration),
        end: operandOf(place, end),
        demand: operandOf(place, demand),
      }));
      postCumulative(network, operands, operandOf(place, capacity), guard);
    },
    () =>
      conjunction(encoding, [
        atMostRule(place, encoding.number(0), capacity, 0),
        ...tasks.map(({ start }) => atMostRule(place, loadAt(start), capacity, 0)),
      ]),
  );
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
  return globalRule(
    encoding,
    (guard) => next.length > 0 && postCircuit(encoding.network, operands, optional, guard),
    () => checked(encoding, operands, (values) => isRound(values, optional)),
  );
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
