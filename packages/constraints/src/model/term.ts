import { divide, multiply } from "../encode/arithmetic.ts";
import { atMostRule, equalRule, memberRule, unequalRule } from "../encode/comparisons.ts";
import type { Condition, Expression } from "../encode/expression.ts";
import { described, exact, fault, NO_KEY } from "../encode/faults.ts";
import { conjunction, disjunction, negation } from "../encode/logic.ts";
import { operandOf } from "../encode/sums.ts";
import { atMostArguments, listOf } from "./checks.ts";
import { commonUnit, type Decimal, decimal, stepsIn } from "./decimals.ts";
import { allOf, type Need, partial } from "./partial.ts";
import type { Scope } from "./scope.ts";

/** A term, or a number of up to six decimal places. */
export type Amount = Term | number;

const ONE: Decimal = { steps: 1, unit: 1 };
const MINUS_ONE: Decimal = { steps: -1, unit: 1 };

/** A number that the search decides: a variable, or something computed from variables. */
export class Term {
  /** @internal */
  readonly scope: Scope;
  /** @internal Its value times `unit`. Only a step may read it, since it is made in one. */
  node!: Expression;
  /** @internal */
  readonly unit: number;
  /** @internal What it takes to be defined. */
  readonly need: Need | undefined;

  /** @internal */
  constructor(scope: Scope, encode: () => Expression, unit = 1, need?: Need) {
    this.scope = scope;
    this.unit = unit;
    this.need = need;
    scope.encoding.network.tick();
    scope.steps.add(() => void (this.node = encode()));
  }

  /** @example start.plus(duration) */
  plus(other: Amount, ...more: Amount[]): Term {
    return sum("plus", this.scope, termsOf("plus", this.scope, [this, other, ...more]));
  }

  /** @example end.minus(start) */
  minus(other: Amount, ...more: Amount[]): Term {
    const parts = termsOf("minus", this.scope, [this, other, ...more]);
    return sum(
      "minus",
      this.scope,
      parts,
      parts.map((_, at) => (at === 0 ? ONE : MINUS_ONE)),
    );
  }

  /** @example width.times(height) */
  times(other: Amount, ...more: Amount[]): Term {
    return more.reduce(product, product(this.scope.own("times", this), other));
  }

  /**
   * The quotient, rounded towards zero to a whole number. It is undefined where the divisor is 0.
   * @example minutes.div(60)
   */
  div(divisor: Amount): Term {
    atMostArguments("div", arguments, 1);
    return division("div", this, divisor);
  }

  /**
   * The remainder, as `%` gives it. It is undefined where the divisor is 0.
   * @example day.mod(7)
   */
  mod(divisor: Amount): Term {
    atMostArguments("mod", arguments, 1);
    return division("mod", this, divisor);
  }

  /**
   * Between two rules, it says that both hold or neither does.
   * @example total.eq(100)
   */
  eq(other: Amount): Rule {
    atMostArguments("eq", arguments, 1);
    return comparison("eq", this, other);
  }

  /** @example left.ne(right) */
  ne(other: Amount): Rule {
    atMostArguments("ne", arguments, 1);
    return comparison("ne", this, other);
  }

  /** @example first.lt(second) */
  lt(other: Amount): Rule {
    atMostArguments("lt", arguments, 1);
    return comparison("lt", this, other);
  }

  /** @example load.le(capacity) */
  le(other: Amount): Rule {
    atMostArguments("le", arguments, 1);
    return comparison("le", this, other);
  }

  /** @example stock.gt(0) */
  gt(other: Amount): Rule {
    atMostArguments("gt", arguments, 1);
    return comparison("gt", this, other);
  }

  /** @example staff.ge(2) */
  ge(other: Amount): Rule {
    atMostArguments("ge", arguments, 1);
    return comparison("ge", this, other);
  }

  /** @example day.in([5, 6]) */
  in(values: Iterable<number>): Rule {
    atMostArguments("in", arguments, 1);
    const members = listOf("in", values, decimal)
      .map((value) => stepsIn(this.unit, value))
      .filter(Number.isInteger);
    return ruleOver("in", this.scope, [this.scope.own("in", this)], () =>
      memberRule(this.node, members),
    );
  }

  /**
   * A number that depends on the value, for a variable that `m.oneOf` made.
   * @example m.oneOf([26, 27.5]).map((size) => prices[size])
   */
  map(_numberOf: (value: number) => number): Term {
    throw fault("map", "it works only on what m.oneOf gives; for another term, use m.element");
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

  /** @internal As a key it would find nothing, and `prices[x] ?? 0` would be 0. */
  toString(): never {
    throw fault("a term", `${NO_KEY}: for list[x], write m.element(list, x)`);
  }
}

/** Something that holds or does not. As a term it counts as 1 or 0. */
export class Rule extends Term {
  /** @internal */
  declare node: Condition;
  /** @internal What is sure to be met where it holds. */
  readonly ifTrue: Need | undefined;
  /** @internal And where it does not. */
  readonly ifFalse: Need | undefined;

  /** @internal */
  constructor(scope: Scope, encode: () => Condition, ifTrue?: Need, ifFalse?: Need) {
    super(scope, encode);
    this.ifTrue = ifTrue;
    this.ifFalse = ifFalse;
  }

  /** @example x.ge(1).and(x.le(9)) */
  and(...others: Rule[]): Rule {
    return every(
      "and",
      this.scope,
      [this, ...others].map((rule) => ruleOf("and", this.scope, rule)),
    );
  }

  /** @example early.or(late) */
  or(...others: Rule[]): Rule {
    return some(
      "or",
      this.scope,
      [this, ...others].map((rule) => ruleOf("or", this.scope, rule)),
    );
  }

  /** @example works.not() */
  not(): Rule {
    atMostArguments("not", arguments, 0);
    const { scope, ifTrue, ifFalse } = this.scope.own("not", this);
    return made("not", [this], new Rule(scope, () => negation(this.node), ifFalse, ifTrue));
  }

  /** @example night.implies(nextDay.eq("off")) */
  implies(other: Rule): Rule {
    atMostArguments("implies", arguments, 1);
    const { scope } = this;
    const parts = [scope.own("implies", this.not()), ruleOf("implies", scope, other)];
    return made("implies", [this, other], some("implies", scope, parts));
  }
}

/** @internal */
export function termOf(place: string, scope: Scope, value: unknown): Term {
  if (value instanceof Term) return scope.own(place, value);
  const known = scope.constants.get(value);
  if (known) return known;
  if (typeof value === "boolean") throw plain(place, value);
  if (typeof value === "object" && described(value) === "a choice")
    throw fault(place, "a choice is not a number; use its map(value => number)");
  const { steps, unit } = decimal(place, value, "a term or a number");
  const term = new Term(scope, () => scope.encoding.number(steps), unit);
  scope.constants.set(value, term);
  return term;
}

function termsOf(place: string, scope: Scope, values: readonly unknown[]): Term[] {
  return values.map((value) => termOf(place, scope, value));
}

/** @internal */
export function ruleOf(place: string, scope: Scope, value: unknown): Rule {
  if (value instanceof Rule) return scope.own(place, value);
  if (typeof value === "boolean") throw plain(place, value);
  const help =
    value instanceof Term
      ? "; compare it, as in x.eq(1)"
      : Array.isArray(value)
        ? "; join its rules with m.and or m.or"
        : "";
  throw fault(place, `expected a rule, but got ${described(value)}${help}`);
}

function plain(place: string, value: boolean): Error {
  return fault(
    place,
    `got a plain ${value} where a rule was meant. JavaScript's ===, !== and ! do not make ` +
      "rules: write x.eq(y), x.ne(y) or rule.not()",
  );
}

/** @internal Within a step: a term's expression in a unit that is no coarser than its own. */
export function nodeIn(unit: number, { node, unit: own }: Term): Expression {
  return unit === own ? node : node.encoding.sum([node], [unit / own]);
}

/** @internal A term that is defined where all of its parts are. */
export function termOver(
  scope: Scope,
  parts: readonly Term[],
  unit: number,
  encode: () => Expression,
): Term {
  return new Term(
    scope,
    encode,
    unit,
    allOf(
      scope,
      parts.map(({ need }) => need),
    ),
  );
}

/** @internal A rule about terms, which is false where one of them is undefined. */
export function ruleOver(
  place: string,
  scope: Scope,
  parts: readonly Term[],
  encode: () => Condition,
): Rule {
  const need = allOf(
    scope,
    parts.map((part) => part.need),
  );
  const whole = (): Condition =>
    need?.condition ? conjunction(scope.encoding, [need.condition, encode()]) : encode();
  return made(place, parts, new Rule(scope, whole, need));
}

/** @internal Notes the call that made a rule, so that it can be named if it is never used. */
export function made(place: string, parts: readonly unknown[], rule: Rule): Rule {
  if (rule.scope.stage === "stating") rule.scope.unused.set(rule, { place, parts });
  return rule;
}

/** @internal */
export function every(place: string, scope: Scope, rules: readonly Rule[]): Rule {
  const encode = (): Condition =>
    conjunction(
      scope.encoding,
      rules.map(({ node }) => node),
    );
  return made(
    place,
    rules,
    new Rule(
      scope,
      encode,
      allOf(
        scope,
        rules.map(({ ifTrue }) => ifTrue),
      ),
    ),
  );
}

/** @internal */
export function some(place: string, scope: Scope, rules: readonly Rule[]): Rule {
  const encode = (): Condition =>
    disjunction(
      scope.encoding,
      rules.map(({ node }) => node),
    );
  return made(
    place,
    rules,
    new Rule(
      scope,
      encode,
      undefined,
      allOf(
        scope,
        rules.map(({ ifFalse }) => ifFalse),
      ),
    ),
  );
}

/** @internal */
export function sum(
  place: string,
  scope: Scope,
  parts: readonly Term[],
  weights?: readonly Decimal[],
): Term {
  const scaled = parts.map(({ unit }, at) => {
    const weight = weights?.[at] ?? ONE;
    return unit === 1 ? weight : { steps: weight.steps, unit: unit * weight.unit };
  });
  const unit = exact(place, commonUnit(scaled));
  const factors = scaled.map((weight) => stepsIn(unit, weight));
  return termOver(scope, parts, unit, () =>
    scope.encoding.sum(
      parts.map(({ node }) => node),
      factors,
    ),
  );
}

function product(one: Term, factor: Amount): Term {
  const { scope } = one;
  if (typeof factor === "number") return sum("times", scope, [one], [decimal("times", factor)]);
  const other = termOf("times", scope, factor);
  return termOver(scope, [one, other], exact("times", one.unit * other.unit), () =>
    multiply(one.node, other.node),
  );
}

function division(place: "div" | "mod", dividend: Term, divisor: Amount): Term {
  const { scope } = dividend;
  const { encoding } = scope;
  const parts = termsOf(place, scope, [dividend, divisor]);
  const unit = commonUnit(parts);
  const { need, guard } = partial(
    scope,
    parts.map((part) => part.need),
    () => {
      const [, bottom] = parts.map(({ node }) => operandOf(place, node));
      return encoding.network.has(bottom, 0)
        ? unequalRule(place, parts[1].node, encoding.number(0))
        : undefined;
    },
    { place, parts },
  );
  const encode = (): Expression => {
    const [top, bottom] = parts.map((part) => nodeIn(unit, part));
    const isDefined = guard();
    // 1 stands in for 0, so that the variables still determine the result.
    const safe = isDefined ? encoding.sum([bottom, negation(isDefined)]) : bottom;
    return divide(place, top, safe)[place === "div" ? "quotient" : "remainder"];
  };
  return new Term(scope, encode, place === "div" ? 1 : unit, need);
}

type Compare = (place: string, left: Expression, right: Expression) => Condition;

const COMPARISONS = {
  eq: equalRule,
  ne: unequalRule,
  lt: (place, left, right) => atMostRule(place, left, right, -1),
  le: (place, left, right) => atMostRule(place, left, right, 0),
  gt: (place, left, right) => atMostRule(place, right, left, -1),
  ge: (place, left, right) => atMostRule(place, right, left, 0),
} satisfies Record<string, Compare>;

function comparison(place: keyof typeof COMPARISONS, left: Term, other: Amount): Rule {
  const { scope } = left;
  const parts = termsOf(place, scope, [left, other]);
  const unit = commonUnit(parts);
  return ruleOver(place, scope, parts, () =>
    COMPARISONS[place](place, nodeIn(unit, left), nodeIn(unit, parts[1])),
  );
}
