import { constant, MOST_VALUE, type Operand } from "../core/literal.ts";
import { Network } from "../core/network.ts";
import { Choice } from "./choice.ts";
import { described, exact, fault, wholeNumber } from "./checks.ts";
import { Rule, Term } from "./term.ts";

/** What all the terms of one model share. */
export class Scope {
  readonly network = new Network();
  /** Terms made so far. A term's parts are always older than it. */
  terms = 0;
  isClosed = false;
  /** The values of choices, by the numbers that stand for them. */
  readonly values: unknown[] = [];
  readonly codes = new Map<unknown, number>();

  /** Global rules of which nothing has been said yet, each with the call that made it. */
  readonly unused = new Map<object, string>();

  readonly term = (place: string, value: unknown): Term => {
    if (value instanceof Term) return this.own(place, value);
    if (value instanceof Choice) {
      throw fault(place, "a choice is not a number; use its map(value => number)");
    }
    if (typeof value === "boolean") throw plain(place, value);
    return new Term(this, constant(wholeNumber(place, value, "a term or a whole number")));
  };

  readonly rule = (place: string, value: unknown): Rule => {
    if (value instanceof Rule) return this.own(place, value);
    if (typeof value === "boolean") throw plain(place, value);
    const help =
      value instanceof Term
        ? "; compare it, as in x.eq(1)"
        : Array.isArray(value)
          ? "; join its rules with m.and or m.or"
          : "";
    throw fault(place, `expected a rule, but got ${described(value)}${help}`);
  };

  own<Item extends { scope: Scope }>(place: string, item: Item): Item {
    if (item.scope !== this) {
      throw fault(place, "this variable is from another model, or from an earlier run of this one");
    }
    this.checkOpen(place);
    this.use(item);
    return item;
  }

  use(item: object): void {
    if (this.unused.size > 0) this.unused.delete(item);
  }

  checkOpen(place: string): void {
    if (this.isClosed) throw fault(place, "the model is finished, and cannot be added to");
  }

  variable(place: string, min: number, max: number): Operand {
    this.checkRange(place, min, max);
    return this.network.variable(min, max);
  }

  checkRange(place: string, min: number, max: number): void {
    if (exact(place, max) - exact(place, min) <= 2 * MOST_VALUE) return;
    throw fault(
      place,
      `overflow: it ranges from ${min} to ${max}, but a variable can span at most ` +
        `${2 * MOST_VALUE}; narrow the ranges, or use larger units`,
    );
  }

  codeOf(value: unknown): number {
    if (!this.codes.has(value)) this.codes.set(value, this.values.push(value) - 1);
    return this.codes.get(value)!;
  }
}

function plain(place: string, value: boolean): Error {
  return fault(
    place,
    `got a plain ${value} where a rule was meant. JavaScript's ===, !== and ! do not make ` +
      "rules: write x.eq(y), x.ne(y) or rule.not()",
  );
}
