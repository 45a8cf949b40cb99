import { FALSE } from "../core/literal.ts";
import { lookup } from "./arithmetic.ts";
import { described, fault, listOf, wholeNumber } from "./checks.ts";
import { literalRule } from "./logic.ts";
import type { Scope } from "./scope.ts";
import { operandOf } from "./sums.ts";
import { type Rule, Term } from "./term.ts";

/** A variable whose value is one of a list of strings, records or anything else, told apart by `===`. */
export class Choice<Value> {
  /** What it can be. */
  readonly values: readonly Value[];
  /** @internal */
  readonly scope: Scope;
  /** @internal The number that stands for its value throughout the model. */
  readonly code: Term;

  /** @internal */
  constructor(values: readonly Value[], code: Term) {
    this.values = values;
    this.scope = code.scope;
    this.code = code;
  }

  /** @example shift.eq("night") */
  eq(other: Value | Choice<Value>): Rule {
    const { scope } = this;
    if (other instanceof Choice) return this.code.eq(scope.own("eq", other).code);
    if (other instanceof Term) throw fault("eq", "a choice cannot be compared with a term");
    const code = scope.codes.get(other);
    return code === undefined ? literalRule(scope, FALSE) : this.code.eq(code);
  }

  /** @example mondayCook.ne(tuesdayCook) */
  ne(other: Value | Choice<Value>): Rule {
    return this.eq(other).not();
  }

  /** @example shift.in(["early", "late"]) */
  in(values: Iterable<Value>): Rule {
    const { codes } = this.scope;
    return this.code.in(listOf("in", values, (_, value) => codes.get(value) ?? -1));
  }

  /**
   * A whole number that depends on the value.
   * @example cook.map((person) => person.wage)
   */
  map(numberOf: (value: Value) => number): Term {
    const { scope, values } = this;
    const numbers = values.map((value) =>
      wholeNumber(`map, for ${described(value)}`, numberOf(value)),
    );
    if (values.length === 0) return scope.term("map", 0);
    const { network } = scope;
    const code = operandOf("map", this.code);
    const chosen = values.map((value) => network.equals(code, scope.codeOf(value)));
    return lookup(scope, numbers, chosen);
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "choice";
  }
}

/**
 * One of no values. Nothing tells whether it was meant as a term or as a choice, so it serves as
 * either. The model is infeasible whatever is said of it.
 */
export function impossible(term: Term): Term {
  const never = (): Rule => literalRule(term.scope, FALSE);
  return Object.assign(term, { values: [], eq: never, ne: never, in: never, map: () => term });
}
