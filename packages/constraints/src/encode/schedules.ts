import { postCircuit } from "../propagators/circuit.ts";
import { postCumulative } from "../propagators/cumulative.ts";
import { fault } from "./checks.ts";
import { conjunction } from "./logic.ts";
import { checked, globalRule } from "./relations.ts";
import type { Scope } from "./scope.ts";
import { operandOf } from "./sums.ts";
import { type Amount, type Rule, Term } from "./term.ts";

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

export function cumulative(
  place: string,
  scope: Scope,
  given: readonly Load[],
  capacity: Term,
): Rule {
  const { network } = scope;
  const tasks = given.map((task, index) => {
    const at = `${place}, task ${index}`;
    const amount = (name: "duration" | "demand", value: unknown): Term => {
      const term = scope.term(`${at}, its ${name}`, value);
      if (network.min(operandOf(at, term)) < 0) throw fault(at, `its ${name} can be negative`);
      return term;
    };
    const start = scope.term(`${at}, its start`, task?.start);
    const duration = amount("duration", task.duration);
    const full = amount("demand", task.demand);
    const demand =
      task.when === undefined ? full : full.times(scope.rule(`${at}, its "when"`, task.when));
    return { start, duration, demand, end: start.plus(duration) };
  });
  const loadAt = (time: Term): Term =>
    new Term(scope, {
      parts: tasks.map(({ start, end, demand }) => demand.times(start.le(time).and(end.gt(time)))),
      weights: tasks.map(() => 1),
    });
  return globalRule(
    scope,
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
      conjunction(scope, [capacity.ge(0), ...tasks.map(({ start }) => loadAt(start).le(capacity))]),
  );
}

const MOST_NODES = 1000;

export function circuit(scope: Scope, next: readonly Term[], optional: boolean): Rule {
  if (next.length > MOST_NODES) {
    throw fault("m.circuit", `it has ${next.length} nodes, and the most is ${MOST_NODES}`);
  }
  const operands = next.map((term) => operandOf("m.circuit", term));
  return globalRule(
    scope,
    (guard) => next.length > 0 && postCircuit(scope.network, operands, optional, guard),
    () => checked(scope, operands, (values) => isRound(values, optional)),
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
