import type { StopReason } from "backtrail";
import { atLeast, atMost, type Literal, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { isLeft } from "../core/order.ts";
import { lastAtMost } from "../core/sorted.ts";
import { fault } from "../encode/faults.ts";
import type { Learner } from "../learn/learner.ts";
import type { Derived } from "../model/answer.ts";
import type { Choice } from "../model/choice.ts";
import type { Rule, Term } from "../model/term.ts";
import type { Report } from "./inquiry.ts";

/** What a model's function returned, with each variable replaced by a list of its values. */
export type Possible<Shape> = Shape extends Rule
  ? boolean[]
  : Shape extends Term
    ? number[]
    : Shape extends Choice<infer Value>
      ? Value[]
      : Shape extends Derived<unknown>
        ? undefined
        : Shape extends ReadonlyMap<infer Key, infer Value>
          ? Map<Possible<Key>, Possible<Value>>
          : Shape extends ReadonlySet<infer Value>
            ? Set<Possible<Value>>
            : Shape extends Date | RegExp | ArrayBufferView | ((...args: never[]) => unknown)
              ? Shape
              : Shape extends object
                ? { [Key in keyof Shape]: Possible<Shape[Key]> }
                : Shape;

export type PossibleResult<Shape> = Report & { values: Possible<Shape> } & (
    | { status: "complete" }
    | { status: "infeasible" }
    | {
        /** `values` has those that were found so far. */
        status: "stopped";
        reason: StopReason;
      }
  );

const MOST_VALUES = 10_000;

/** @internal What is known of the values that one operand has in some solution. */
export class Support {
  /** In order. */
  readonly values: number[] = [];
  private readonly operand: Operand;
  /** No value below this is still in doubt. */
  private next = -Infinity;

  constructor(operand: Operand) {
    this.operand = operand;
  }

  note(solution: Int32Array): void {
    const { values, operand } = this;
    const value = solution[operand.view] + operand.offset;
    const before = lastAtMost(values, value);
    if (values[before] !== value) values.splice(before + 1, 0, value);
    if (values.length <= MOST_VALUES) return;
    throw fault(
      "possible",
      `a term has more than ${MOST_VALUES} values; ask about the others alone, by the option "of"`,
    );
  }

  /**
   * The first run of values that are in doubt, and not outside the `implied` bounds, as literals.
   * `ruleOut` is for when they cannot hold.
   */
  doubt(
    network: Network,
    implied: Int32Array,
  ): { literals: Literal[]; ruleOut(): void } | undefined {
    const { values, operand } = this;
    const most = operand.offset - implied[operand.view ^ 1];
    let min = Math.max(this.next, implied[operand.view] + operand.offset);
    let at = lastAtMost(values, min - 1) + 1;
    for (; min <= most; min++) {
      if (values[at] === min) at++;
      else if (isLeft(operand, { value: min, literal: network.knownEquals(operand, min) }, implied))
        break;
    }
    this.next = min;
    const max = at < values.length ? values[at] - 1 : most;
    if (min > max) return undefined;
    const single = min === max ? network.knownEquals(operand, min) : undefined;
    const literals = single ? [single] : [atLeast(operand, min), atMost(operand, max)];
    return { literals, ruleOut: () => void (this.next = max + 1) };
  }
}

/**
 * Finds the values of each operand. Each solution is asked to settle as many doubts as it can.
 * False if there is no solution.
 *
 * @internal
 */
export function* findSupports(
  learner: Learner,
  network: Network,
  picks: readonly Literal[],
  supports: readonly Support[],
): Generator<number, boolean, void> {
  const note = (): void => supports.forEach((support) => support.note(learner.store.lower));
  if ((yield* learner.settle(picks)) !== "solution") return false;
  note();
  const implied = learner.implied();
  for (const [index, support] of supports.entries()) {
    for (let doubt; (doubt = support.doubt(network, implied));) {
      const wished = supports
        .slice(index + 1)
        .flatMap((other) => other.doubt(network, implied)?.literals ?? []);
      if ((yield* learner.settle([...picks, ...doubt.literals], wished)) === "solution") note();
      else doubt.ruleOut();
    }
  }
  return true;
}
