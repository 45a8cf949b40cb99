import type { Literal, Operand } from "../core/literal.ts";
import { divide, multiply } from "./arithmetic.ts";
import { fault, listOf, wholeNumber } from "./checks.ts";
import { atMostRule, equalRule, memberRule } from "./comparisons.ts";
import { conjunction, disjunction, negation } from "./logic.ts";
import type { Scope } from "./scope.ts";

/** A term, or a whole number. */
export type Amount = Term | number;

/** @internal */
export interface Sum {
  readonly parts: readonly Term[];
  readonly weights: readonly number[];
}

/** @internal A result that needs a variable, unless a rule says which variable it equals. */
export interface Result {
  readonly place: string;
  readonly min: number;
  readonly max: number;
  post(result: Operand): void;
}

/** A whole number that the search decides: a variable, or something computed from variables. */
export class Term {
  /** @internal */
  readonly scope: Scope;
  /** @internal */
  readonly age: number;
  /** @internal A sum or a result becomes an operand once it is needed as one. */
  form: Operand | Sum | Result | undefined;

  /** @internal */
  constructor(scope: Scope, form: Operand | Sum | Result | undefined) {
    this.scope = scope;
    scope.network.tick();
    this.age = scope.terms++;
    this.form = form;
  }

  /** @example start.plus(duration) */
  plus(other: Amount): Term {
    return new Term(this.scope, { parts: [this, this.scope.term("plus", other)], weights: [1, 1] });
  }

  /** @example end.minus(start) */
  minus(other: Amount): Term {
    return new Term(this.scope, {
      parts: [this, this.scope.term("minus", other)],
      weights: [1, -1],
    });
  }

  /** @example width.times(height) */
  times(other: Amount): Term {
    if (typeof other !== "number") return multiply(this, this.scope.term("times", other));
    return new Term(this.scope, { parts: [this], weights: [wholeNumber("times", other)] });
  }

  /**
   * The quotient, rounded towards zero. It requires that the divisor is not 0.
   * @example minutes.div(60)
   */
  div(divisor: Amount): Term {
    return divide("div", this, this.scope.term("div", divisor)).quotient;
  }

  /**
   * The remainder, as `%` gives it. It requires that the divisor is not 0.
   * @example day.mod(7)
   */
  mod(divisor: Amount): Term {
    return divide("mod", this, this.scope.term("mod", divisor)).remainder;
  }

  /**
   * Between two rules, it says that both hold or neither does.
   * @example total.eq(100)
   */
  eq(other: Amount): Rule {
    return equalRule("eq", this, this.scope.term("eq", other));
  }

  /** @example left.ne(right) */
  ne(other: Amount): Rule {
    return negation(equalRule("ne", this, this.scope.term("ne", other)));
  }

  /** @example first.lt(second) */
  lt(other: Amount): Rule {
    return atMostRule("lt", this, this.scope.term("lt", other), -1);
  }

  /** @example load.le(capacity) */
  le(other: Amount): Rule {
    return atMostRule("le", this, this.scope.term("le", other), 0);
  }

  /** @example stock.gt(0) */
  gt(other: Amount): Rule {
    return atMostRule("gt", this.scope.term("gt", other), this, -1);
  }

  /** @example staff.ge(2) */
  ge(other: Amount): Rule {
    return atMostRule("ge", this.scope.term("ge", other), this, 0);
  }

  /** @example day.in([5, 6]) */
  in(values: Iterable<number>): Rule {
    return memberRule(this, listOf("in", values, wholeNumber));
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "term";
  }

  /** @internal */
  valueOf(): never {
    throw fault(
      "a term",
      "it has no value while the model is built, so +, -, *, < and > cannot work on it: " +
        "write x.plus(y), x.minus(y), x.times(y), x.lt(y) or x.gt(y)",
    );
  }
}

/** @internal */
export interface Meaning {
  /** Enforces the rule, or its negation, wherever the guard is true. */
  post(holds: boolean, guard: Literal): void;
  /** A literal that says the same, if there is one to be had for nothing. */
  direct?(): Literal | undefined;
}

/** Something that holds or does not. As a term it counts as 1 or 0. */
export class Rule extends Term {
  /** @internal */
  readonly meaning: Meaning;
  /** @internal True just where the rule holds, once that is needed. */
  literal: Literal | undefined = undefined;
  /** @internal The rule that this one negates. */
  negated: Rule | undefined = undefined;
  /** @internal If it says that one of some rules holds: those. */
  options: readonly Rule[] | undefined = undefined;
  /** @internal How many rules lie one within another below it. */
  depth = 0;

  /** @internal */
  constructor(scope: Scope, meaning: Meaning) {
    super(scope, undefined);
    this.meaning = meaning;
  }

  /** @example x.ge(1).and(x.le(9)) */
  and(...others: Rule[]): Rule {
    return conjunction(this.scope, [this, ...others.map((other) => this.scope.rule("and", other))]);
  }

  /** @example early.or(late) */
  or(...others: Rule[]): Rule {
    return disjunction(this.scope, [this, ...others.map((other) => this.scope.rule("or", other))]);
  }

  /** @example works.not() */
  not(): Rule {
    return negation(this);
  }

  /** @example night.implies(nextDay.eq("off")) */
  implies(other: Rule): Rule {
    return disjunction(this.scope, [negation(this), this.scope.rule("implies", other)]);
  }
}
