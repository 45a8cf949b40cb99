import type { Operand } from "../core/literal.ts";
import { absolute, element, extreme, isWithin } from "../encode/arithmetic.ts";
import type { Expression } from "../encode/expression.ts";
import { described, exact, fault } from "../encode/faults.ts";
import { booleanRule } from "../encode/logic.ts";
import { atMostArguments, listOf, sameLength } from "./checks.ts";
import { Choice, impossible, isEqual, Listed, noteStray } from "./choice.ts";
import { checkWhole, termIn, type Unknown, unknownsOf } from "./columns.ts";
import { commonUnit, decimal, stepsIn, wholeNumber } from "./decimals.ts";
import type { Declared } from "./names.ts";
import { partial } from "./partial.ts";
import { Scope } from "./scope.ts";
import { type Amount, nodeIn, Rule, ruleOf, sum, Term, termOf, termOver } from "./term.ts";

const MOST_VARIABLES = 5_000_000;

/** The part of a model that makes variables and terms. */
export class Terms {
  /** @internal */
  readonly scope = new Scope();
  /** @internal */
  readonly declared: Declared[] = [];

  /**
   * A whole number from `min` to `max`, both included.
   * @example const digit = m.int(0, 9);
   */
  int(min: number, max: number, name?: string): Term {
    atMostArguments("m.int", arguments, 3);
    const range = [wholeNumber("m.int, its min", min), wholeNumber("m.int, its max", max)] as const;
    const { scope } = this;
    const { encoding } = scope;
    return this.declare(
      "m.int",
      name,
      () => new Term(scope, () => encoding.of(encoding.variable("m.int", ...range))),
    );
  }

  /** @example const columns = m.ints(8, 0, 7); */
  ints(count: number, min: number, max: number, name?: string): Term[] {
    atMostArguments("m.ints", arguments, 4);
    const length = wholeNumber("m.ints, its count", count);
    if (length < 0 || length > MOST_VARIABLES) {
      throw fault("m.ints", `the count must be from 0 to ${MOST_VARIABLES}, but is ${count}`);
    }
    checkName("m.ints", name);
    return Array.from({ length }, (_, index) => this.int(min, max, name && `${name}[${index}]`));
  }

  /** @example const isOpen = m.bool(); */
  bool(name?: string): Rule {
    atMostArguments("m.bool", arguments, 1);
    const { scope } = this;
    const { encoding } = scope;
    return this.declare("m.bool", name, () => new Rule(scope, () => booleanRule(encoding)));
  }

  /**
   * One of these values. Numbers give a term, and anything else a choice.
   * @example const shift = m.oneOf(["early", "late", "off"]);
   */
  oneOf(values: Iterable<number>, name?: string): Term;
  oneOf<const Value>(values: Iterable<Value>, name?: string): Choice<Value>;
  oneOf(given: Iterable<unknown>, name?: string): Term | Choice<unknown> {
    atMostArguments("m.oneOf", arguments, 2);
    const { scope } = this;
    const values = [...new Set(listOf("m.oneOf", given, (_, value) => value))];
    if (values.some((value) => value instanceof Term || value instanceof Choice)) {
      throw fault("m.oneOf", "its values must be constants; m.element picks among terms");
    }
    const isNumeric = values.length > 0 && values.every((value) => typeof value === "number");
    const decimals = isNumeric ? listOf("m.oneOf", values, decimal) : [];
    const unit = commonUnit(decimals);
    const codes = isNumeric
      ? [...new Set(decimals.map((number) => stepsIn(unit, number)))]
      : values.map((value) => scope.codeOf(value));
    const sorted = codes.toSorted((one, other) => one - other);
    const { encoding } = scope;
    const encode = (): Expression => {
      const operand = encoding.variable("m.oneOf", sorted[0] ?? 1, sorted.at(-1) ?? 0);
      encoding.network.restrict(operand, sorted);
      return encoding.of(operand);
    };
    return this.declare("m.oneOf", name, () => {
      if (isNumeric) return new Listed(scope, encode, unit, sorted);
      const term = new Term(scope, encode);
      return values.length === 0 ? impossible(term) : new Choice(values, term);
    });
  }

  /** @example m.sum(taken, prices).le(budget) */
  sum(terms: Iterable<Amount>, weights?: Iterable<number>): Term {
    atMostArguments("m.sum", arguments, 2);
    const parts = this.terms("m.sum", terms);
    const factors =
      weights === undefined ? undefined : listOf("m.sum, the weights", weights, decimal);
    if (factors) sameLength("m.sum", parts, factors);
    return sum("m.sum", this.scope, parts, factors);
  }

  /**
   * How many of the rules hold, or how many of the variables have a value.
   * @example m.count(shifts, "night").le(5)
   */
  count(rules: Iterable<Rule>): Term;
  count(terms: Iterable<Amount>, value: Amount): Term;
  count<Value>(choices: Iterable<Choice<Value>>, value: NoInfer<Value | Choice<Value>>): Term;
  count(items: Iterable<unknown>, ...wanted: unknown[]): Term {
    atMostArguments("m.count", arguments, 2);
    const { scope } = this;
    if (wanted.length === 0) return this.sum(this.rules("m.count", items));
    const unknowns = unknownsOf("m.count", scope, items);
    noteStray(
      unknowns.filter((item) => item instanceof Choice),
      wanted[0],
    );
    return this.sum(
      unknowns.map((item) =>
        item instanceof Choice
          ? isEqual(item, wanted[0])
          : item.eq(termOf("m.count", scope, wanted[0])),
      ),
    );
  }

  /** @example m.min(arrivals) */
  min(terms: Iterable<Amount>): Term {
    atMostArguments("m.min", arguments, 1);
    return this.extreme("m.min", terms, -1);
  }

  /** @example m.minimize(m.max(ends)) */
  max(terms: Iterable<Amount>): Term {
    atMostArguments("m.max", arguments, 1);
    return this.extreme("m.max", terms, 1);
  }

  /** @example m.abs(left.minus(right)).eq(1) */
  abs(term: Amount): Term {
    atMostArguments("m.abs", arguments, 1);
    const part = termOf("m.abs", this.scope, term);
    return termOver(this.scope, [part], part.unit, () => absolute(part.node));
  }

  /**
   * `list[index]`, counting from 0. It is undefined where the index is outside the list.
   * @example m.element(prices, supplier)
   */
  element(list: Iterable<Amount>, index: Amount): Term {
    atMostArguments("m.element", arguments, 2);
    const { scope } = this;
    const place = "m.element";
    const entries = listOf(place, list, (at, entry) =>
      typeof entry === "number" ? decimal(at, entry) : termOf(at, scope, entry),
    );
    const position = checkWhole(`${place}, its index`, termOf(`${place}, its index`, scope, index));
    if (entries.length === 0) throw fault(place, "the list is empty");
    const unit = commonUnit(entries);
    const needs = [position, ...entries].map((part) =>
      part instanceof Term ? part.need : undefined,
    );
    const { need, guard } = partial(
      scope,
      needs,
      () => isWithin(place, position.node, entries.length),
      { place, parts: [position] },
    );
    const encode = (): Expression => {
      const nodes = entries.map((entry) =>
        entry instanceof Term ? nodeIn(unit, entry) : exact(place, stepsIn(unit, entry)),
      );
      return element(place, nodes, position.node, guard());
    };
    return new Term(scope, encode, unit, need);
  }

  /** @internal */
  protected terms(place: string, list: unknown): Term[] {
    return listOf(place, list, (at, item) => termOf(at, this.scope, item));
  }

  /** @internal */
  protected rules(place: string, list: unknown): Rule[] {
    return listOf(place, list, (at, item) => ruleOf(at, this.scope, item));
  }

  private extreme(place: string, terms: Iterable<Amount>, sign: 1 | -1): Term {
    const { scope } = this;
    const parts = this.terms(place, terms);
    if (parts.length === 0) throw fault(place, "the list is empty");
    const unit = commonUnit(parts);
    return termOver(scope, parts, unit, () =>
      extreme(
        place,
        scope.encoding,
        parts.map((part) => nodeIn(unit, part)),
        sign,
      ),
    );
  }

  /** @internal */
  declare<Made extends Unknown>(
    place: string,
    name: string | undefined,
    make: () => Made,
    title?: string,
    unnamed?: Declared["unnamed"],
  ): Made {
    this.scope.checkStating(place);
    checkName(place, name);
    const unknown = make();
    this.scope.steps.add(() => {
      const operand =
        unknown instanceof Rule
          ? { view: unknown.node.literal!.view, offset: 0 }
          : (termIn(unknown).node.form as Operand);
      if (this.declared.push({ unknown, operand, name, title, unnamed }) > MOST_VARIABLES)
        throw fault(place, `a model can have at most ${MOST_VARIABLES} variables`);
    });
    return unknown;
  }
}

function checkName(place: string, name: unknown): void {
  if (name !== undefined && typeof name !== "string")
    throw fault(place, `its last argument is a name, but got ${described(name)}`);
}
