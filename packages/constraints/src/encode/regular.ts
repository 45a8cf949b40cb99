import type { Formula } from "../core/formula.ts";
import { FALSE } from "../core/literal.ts";
import { lastAtMost } from "../core/sorted.ts";
import { type Arc, postLayers } from "../propagators/layers.ts";
import { described, fault } from "./faults.ts";
import { disjunction, enforce, literalRule } from "./logic.ts";
import type { Column } from "./relations.ts";
import { Condition, type Encoding, formulasOf } from "./expression.ts";

/** A machine that reads a sequence, one value at a time. */
export interface Automaton<State, Value> {
  start: State;
  /** The state after a value, or `undefined` where the value is not allowed. */
  next(state: State, value: Value): State | undefined;
  /** Whether the sequence may end in this state. Default: in any. */
  accepts?(state: State): boolean;
}

const MOST_TRANSITIONS = 2_000_000;
const REJECTED = 0;
const START = 1;
const ALWAYS_BROKEN = (): number => 1;

export function regular(
  encoding: Encoding,
  columns: readonly Column[],
  automaton: Automaton<unknown, unknown>,
): Condition {
  const { network } = encoding;
  const { layers, accepting } = unroll(encoding, columns, automaton);
  const operands = columns.map(({ operand }) => operand);
  let isAccepted: Condition | undefined;
  const live = useful(layers, accepting);
  const isPossible = live.length > 0 ? live[0].length > 0 : accepting.includes(START);
  const breach = isPossible ? corrections(live) : ALWAYS_BROKEN;
  const formula: Formula = { kind: "regular", parts: formulasOf(columns), breach };
  return new Condition(encoding, formula, {
    post(holds, guard) {
      if (!holds || !network.isTrue(guard)) {
        if (!isAccepted) {
          const ends = postLayers(network, operands, layers, START);
          isAccepted = disjunction(
            encoding,
            accepting.map((state) => literalRule(encoding, ends.get(state) ?? FALSE)),
          );
        }
        return enforce(isAccepted, holds, guard);
      }
      if (isPossible) postLayers(network, operands, live, START);
      else network.clause([]);
    },
  });
}

/** The transitions that can still end well. */
function useful(layers: readonly Arc[][], accepting: readonly number[]): Arc[][] {
  let live = new Set(accepting);
  const kept = layers.toReversed().map((rows) => {
    const some = rows.filter((row) => live.has(row[2]));
    live = new Set(some.map((row) => row[0]));
    return some;
  });
  return kept.reverse();
}

/** Counts the values that have to be read as others, from left to right, for a sequence to be accepted. */
function corrections(layers: readonly Arc[][]): (values: readonly number[]) => number {
  const columns = layers.map((rows) => [0, 1, 2].map((at) => rows.map((row) => row[at])));
  return (values) => {
    let [state, count] = [START, 0];
    for (let at = 0; at < values.length; at++) {
      const [from, read, to] = columns[at];
      const last = lastAtMost(from, state);
      let row = last;
      while (row >= 0 && from[row] === state && read[row] !== values[at]) row--;
      const isAllowed = row >= 0 && from[row] === state;
      if (!isAllowed) count++;
      state = to[isAllowed ? row : last];
    }
    return count;
  };
}

/** For each position, the transitions. States are numbered anew at each. */
function unroll(
  { network }: Encoding,
  columns: readonly Column[],
  automaton: Automaton<unknown, unknown>,
) {
  let states: unknown[] = [undefined, automaton.start];
  let transitions = 0;
  const layers = columns.map(({ operand, decode }) => {
    transitions += states.length * network.size(operand);
    if (transitions > MOST_TRANSITIONS) {
      throw fault(
        "m.regular",
        `it has more than ${MOST_TRANSITIONS} transitions; use fewer states or values`,
      );
    }
    const numbers = new Map<unknown, number>([[undefined, REJECTED]]);
    const following: unknown[] = [undefined];
    const values = network.values(operand);
    const rows = states.flatMap((state, from) =>
      values.map((value): Arc => {
        const next = from === REJECTED ? undefined : automaton.next(state, decode(value));
        if (typeof next === "object") {
          throw fault(
            "m.regular",
            `a state must be a number, a string or a boolean, but "next" gave ${described(next)}`,
          );
        }
        if (!numbers.has(next)) numbers.set(next, following.push(next) - 1);
        return [from, value, numbers.get(next)!];
      }),
    );
    states = following;
    return rows;
  });
  const accepting = [...states.keys()].filter(
    (number) => number !== REJECTED && (!automaton.accepts || automaton.accepts(states[number])),
  );
  return { layers, accepting };
}
