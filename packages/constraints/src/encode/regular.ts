import type { Formula, Layer } from "../core/formula.ts";
import { FALSE } from "../core/literal.ts";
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

export function regular(
  encoding: Encoding,
  columns: readonly Column[],
  automaton: Automaton<unknown, unknown>,
): Condition {
  const { network } = encoding;
  const { layers, accepting } = unroll(encoding, columns, automaton);
  const operands = columns.map(({ operand }) => operand);
  let isAccepted: Condition | undefined;
  const formula: Formula = {
    kind: "regular",
    parts: formulasOf(columns),
    layers: layers.map(compacted),
    accepting,
  };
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
      // Required outright, it needs only the transitions that can still end well.
      let live = new Set(accepting);
      const useful = layers.toReversed().map((rows) => {
        const kept = rows.filter((row) => live.has(row[2]));
        live = new Set(kept.map((row) => row[0]));
        return kept;
      });
      if (live.has(START)) postLayers(network, operands, useful.reverse(), START);
      else network.clause([]);
    },
  });
}

function compacted(rows: readonly Arc[]): Layer {
  return {
    values: rows.filter(([from]) => from === REJECTED).map((row) => row[1]),
    next: rows.map((row) => row[2]),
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
