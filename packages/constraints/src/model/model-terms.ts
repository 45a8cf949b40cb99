import type { Operand } from "../core/literal.ts";
import { absolute, element, extreme } from "./arithmetic.ts";
import { fault, listOf, sameLength, wholeNumber } from "./checks.ts";
import { Choice, impossible } from "./choice.ts";
import { literalRule } from "./logic.ts";
import type { Kind } from "./names.ts";
import { Scope } from "./scope.ts";
import { type Amount, type Rule, Term } from "./term.ts";

const MOST_VARIABLES = 5_000_000;

/** The part of a model that makes variables and terms. */
export class Terms {
  /** @internal */
  readonly scope = new Scope();
  /** @internal */
  readonly variables: Operand[] = [];
  /** @internal Beside `variables`. */
  readonly kinds: Kind[] = [];
  /** @internal By view: those that were given. */
  readonly names = new Map<number, string>();

  /**
   * A whole number from `min` to `max`, both included.
   * @example const digit = m.int(0, 9);
   */
  int(min: number, max: number, name?: string): Term {
    const range = [wholeNumber("m.int, its min", min), wholeNumber("m.int, its max", max)] as const;
    return new Term(
      this.scope,
      this.declare("m.int", this.scope.variable("m.int", ...range), "number", name),
    );
  }

  /** @example const columns = m.ints(8, 0, 7); */
  ints(count: number, min: number, max: number, name?: string): Term[] {
    if (wholeNumber("m.ints, its count", count) < 0 || count > MOST_VARIABLES) {
      throw fault("m.ints", `the count must be from 0 to ${MOST_VARIABLES}, but is ${count}`);
    }
    return Array.from({ length: count }, (_, index) =>
      this.int(min, max, name && `${name}[${index}]`),
    );
  }

  /** @example const isOpen = m.bool(); */
  bool(name?: string): Rule {
    const { view } = this.declare("m.bool", this.scope.network.variable(0, 1), "boolean", name);
    return literalRule(this.scope, { view, bound: 1 });
  }

  /**
   * One of these values. Whole numbers give a term, and anything else a choice.
   * @example const shift = m.oneOf(["early", "late", "off"]);
   */
  oneOf(values: Iterable<number>, name?: string): Term;
  oneOf<const Value>(values: Iterable<Value>, name?: string): Choice<Value>;
  oneOf(given: Iterable<unknown>, name?: string): Term | Choice<unknown> {
    const { scope } = this;
    const values = [...new Set(listOf("m.oneOf", given, (_, value) => value))];
    if (values.some((value) => value instanceof Term || value instanceof Choice)) {
      throw fault("m.oneOf", "its values must be constants; m.element picks among terms");
    }
    const isNumeric = values.length > 0 && values.every((value) => typeof value === "number");
    const codes = listOf("m.oneOf", values, (at, value) =>
      isNumeric ? wholeNumber(at, value) : scope.codeOf(value),
    );
    const sorted = codes.toSorted((one, other) => one - other);
    const operand = scope.variable("m.oneOf", sorted[0] ?? 1, sorted.at(-1) ?? 0);
    scope.network.restrict(operand, sorted);
    const term = new Term(
      scope,
      this.declare("m.oneOf", operand, isNumeric ? "number" : "choice", name),
    );
    if (values.length === 0) return impossible(term);
    return isNumeric ? term : new Choice(values, term);
  }

  /** @example m.sum(taken, prices).le(budget) */
  sum(terms: Iterable<Amount>, weights?: Iterable<number>): Term {
    const parts = listOf("m.sum", terms, this.scope.term);
    const factors =
      weights === undefined
        ? parts.map(() => 1)
        : listOf("m.sum, the weights", weights, wholeNumber);
    sameLength("m.sum", parts, factors);
    return new Term(this.scope, { parts, weights: factors });
  }

  /**
   * How many of the rules hold, or how many of the variables have a value.
   * @example m.count(shifts, "night").le(5)
   */
  count(rules: Iterable<Rule>): Term;
  count(terms: Iterable<Amount>, value: Amount): Term;
  count<Value>(choices: Iterable<Choice<Value>>, value: NoInfer<Value | Choice<Value>>): Term;
  count(items: Iterable<unknown>, ...wanted: unknown[]): Term {
    const { scope } = this;
    const matches = (place: string, item: unknown): Rule =>
      item instanceof Choice
        ? scope.own(place, item).eq(wanted[0])
        : scope.term(place, item).eq(scope.term("m.count", wanted[0]));
    return this.sum(listOf("m.count", items, wanted.length > 0 ? matches : scope.rule));
  }

  /** @example m.min(arrivals) */
  min(terms: Iterable<Amount>): Term {
    return extreme("m.min", this.scope, listOf("m.min", terms, this.scope.term), -1);
  }

  /** @example m.minimize(m.max(ends)) */
  max(terms: Iterable<Amount>): Term {
    return extreme("m.max", this.scope, listOf("m.max", terms, this.scope.term), 1);
  }

  /** @example m.abs(left.minus(right)).eq(1) */
  abs(term: Amount): Term {
    return absolute(this.scope.term("m.abs", term));
  }

  /**
   * `list[index]`, counting from 0. It requires that the index is within the list.
   * @example m.element(prices, supplier)
   */
  element(list: Iterable<Amount>, index: Amount): Term {
    const { term } = this.scope;
    const entries = listOf("m.element", list, (at, entry) =>
      typeof entry === "number" ? wholeNumber(at, entry) : term(at, entry),
    );
    return element("m.element", entries, term("m.element, its index", index));
  }

  private declare(place: string, operand: Operand, kind: Kind, name: unknown): Operand {
    this.scope.checkOpen(place);
    this.kinds.push(kind);
    if (typeof name === "string") this.names.set(operand.view, name);
    if (this.variables.push(operand) <= MOST_VARIABLES) return operand;
    throw fault(place, `a model can have at most ${MOST_VARIABLES} variables`);
  }
}
