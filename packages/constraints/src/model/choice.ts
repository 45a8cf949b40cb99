import { FALSE } from "../core/literal.ts";
import { lookup } from "../encode/arithmetic.ts";
import { described, exact, fault } from "../encode/faults.ts";
import { literalRule } from "../encode/logic.ts";
import { operandOf } from "../encode/sums.ts";
import { atMostArguments, listOf } from "./checks.ts";
import { commonUnit, decimal, stepsIn } from "./decimals.ts";
import type { Scope } from "./scope.ts";
import { made, Rule, Term } from "./term.ts";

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
    atMostArguments("eq", arguments, 1);
    return made("eq", [this, other], isEqual(this, other));
  }

  /** @example mondayCook.ne(tuesdayCook) */
  ne(other: Value | Choice<Value>): Rule {
    atMostArguments("ne", arguments, 1);
    return made("ne", [this, other], isEqual(this, other).not());
  }

  /** @example shift.in(["early", "late"]) */
  in(values: Iterable<Value>): Rule {
    atMostArguments("in", arguments, 1);
    const { codes } = this.scope;
    return this.code.in(listOf("in", values, (_, value) => codes.get(value) ?? -1));
  }

  /**
   * A number that depends on the value.
   * @example cook.map((person) => person.wage)
   */
  map(numberOf: (value: Value) => number): Term {
    atMostArguments("map", arguments, 1);
    const { scope, values } = this;
    const decimals = values.map((value) =>
      decimal(`map, for ${described(value)}`, numberOf(value)),
    );
    const unit = commonUnit(decimals);
    const numbers = decimals.map((number) => exact("map", stepsIn(unit, number)));
    const { encoding } = scope.own("map", this).scope;
    return new Term(
      scope,
      () => {
        const code = operandOf("map", this.code.node);
        return lookup(
          encoding,
          numbers,
          values.map((value) => encoding.network.equals(code, scope.codeOf(value))),
        );
      },
      unit,
    );
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "choice";
  }
}

function isEqual({ scope, code }: Choice<unknown>, other: unknown): Rule {
  if (other instanceof Choice) return code.eq(scope.own("eq", other).code);
  if (other instanceof Term) throw fault("eq", "a choice cannot be compared with a term");
  const value = scope.codes.get(other);
  return value === undefined ? never(scope) : code.eq(value);
}

function never(scope: Scope): Rule {
  return new Rule(scope, () => literalRule(scope.encoding, FALSE));
}

/**
 * One of no values. Nothing tells whether it was meant as a term or as a choice, so it serves as
 * either. The model is infeasible whatever is said of it.
 */
export function impossible(term: Term): Term {
  const no = (): Rule => never(term.scope);
  return Object.assign(term, { values: [], eq: no, ne: no, in: no, map: () => term });
}
