import { FALSE } from "../core/literal.ts";
import { lookup } from "../encode/arithmetic.ts";
import type { Expression } from "../encode/expression.ts";
import { described, exact, fault, NO_KEY } from "../encode/faults.ts";
import { literalRule } from "../encode/logic.ts";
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
  #members: Set<unknown> | undefined;

  /** @internal */
  constructor(values: readonly Value[], code: Term) {
    this.values = values;
    this.scope = code.scope;
    this.code = code;
  }

  /** @example shift.eq("night") */
  eq(other: Value | Choice<Value>): Rule {
    atMostArguments("eq", arguments, 1);
    noteStray([this], other);
    return made("eq", [this, other], isEqual(this, other));
  }

  /** @example mondayCook.ne(tuesdayCook) */
  ne(other: Value | Choice<Value>): Rule {
    atMostArguments("ne", arguments, 1);
    noteStray([this], other);
    return made("ne", [this, other], isEqual(this, other).not());
  }

  /** @example shift.in(["early", "late"]) */
  in(values: Iterable<Value>): Rule {
    atMostArguments("in", arguments, 1);
    const { codes } = this.scope;
    const members = listOf("in", values, (_, value) => value);
    for (const value of members) noteStray([this], value);
    return this.code.in(members.map((value) => codes.get(value) ?? -1));
  }

  /** @internal */
  has(value: unknown): boolean {
    return (this.#members ??= new Set(this.values)).has(value);
  }

  /**
   * A number that depends on the value.
   * @example cook.map((person) => person.wage)
   */
  map(numberOf: (value: Value) => number): Term {
    atMostArguments("map", arguments, 1);
    const { scope, code, values } = this;
    return mapped(code, values, (value) => scope.codeOf(value), numberOf);
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "choice";
  }

  /** @internal */
  toString(): never {
    throw fault("a choice", `${NO_KEY}: for prices[x], write x.map((value) => prices[value])`);
  }
}

/** @internal A variable whose values are listed numbers. */
export class Listed extends Term {
  readonly #codes: readonly number[];

  constructor(scope: Scope, encode: () => Expression, unit: number, codes: readonly number[]) {
    super(scope, encode, unit);
    this.#codes = codes;
  }

  override map(numberOf: (value: number) => number): Term {
    atMostArguments("map", arguments, 1);
    const values = this.#codes.map((code) => code / this.unit);
    return mapped(this, values, (_, at) => this.#codes[at], numberOf);
  }
}

/** The number for whichever of the values the variable stands for. */
function mapped<Value>(
  variable: Term,
  values: readonly Value[],
  codeOf: (value: Value, at: number) => number,
  numberOf: (value: Value) => number,
): Term {
  const { scope } = variable;
  const decimals = values.map((value) => decimal(`map, for ${described(value)}`, numberOf(value)));
  const unit = commonUnit(decimals);
  const numbers = decimals.map((number) => exact("map", stepsIn(unit, number)));
  scope.own("map", variable);
  return new Term(scope, () => lookup(variable.node, values.map(codeOf), numbers), unit);
}

/** @internal Notes a value that none of these choices has, which may be a slip of the pen. */
export function noteStray(choices: readonly Choice<unknown>[], value: unknown): void {
  if (choices.length === 0 || value instanceof Choice) return;
  const { stage, strays } = choices[0].scope;
  if (stage === "stating" && !strays.has(value) && !choices.some((choice) => choice.has(value)))
    strays.set(value, choices[0]);
}

/** @internal */
export function isEqual({ scope, code }: Choice<unknown>, other: unknown): Rule {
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
