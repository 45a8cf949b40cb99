import { Encoding } from "../encode/expression.ts";
import { fault } from "../encode/faults.ts";
import type { Need } from "./partial.ts";
import { Steps } from "./steps.ts";
import type { Term } from "./term.ts";

/** A call that made a rule or a term. `parts` begin with what a method was called on. */
export interface Call {
  readonly place: string;
  readonly parts: readonly unknown[];
}

/** What all the terms of one model share. */
export class Scope {
  readonly encoding = new Encoding();
  readonly steps = new Steps();
  /** A session's model takes no more statements, but terms and rules can still be made to ask about. */
  stage: "stating" | "asking" | "closed" = "stating";
  /** The values of choices, by the numbers that stand for them. */
  readonly values: unknown[] = [];
  readonly codes = new Map<unknown, number>();
  /** The term of each number, since a model compares with the same few again and again. */
  readonly constants = new Map<unknown, Term>();
  /** Rules of which nothing has been said yet. */
  readonly unused = new Map<object, Call>();
  /** What demands a need without being a rule: the objective, a penalty or the answer. */
  readonly users = new Map<Need, string>();
  /** Values that a choice is compared with and never has, each with the first such choice. */
  readonly strays = new Map<unknown, object>();
  /** The calls whose function has one parameter, and is given several values. */
  readonly narrowCalls = new Set<string>();

  /** Such a function probably expects a list, and may well make a number of the first value alone. */
  noteParameters(place: string, callback: Function, values: number): void {
    if (values < 2 || callback.length !== 1 || this.narrowCalls.has(place)) return;
    // `length` does not count a rest parameter, nor one with a default.
    if (!/^[^)>]*,/.test(String(callback))) this.narrowCalls.add(place);
  }

  /** Checks that an item may be used here, and notes that it is. */
  own<Item extends { scope: Scope }>(place: string, item: Item): Item {
    if (item.scope !== this) {
      throw fault(place, "this variable is from another model, or from an earlier run of this one");
    }
    if (this.stage === "closed") this.checkStating(place);
    if (this.unused.size > 0) this.unused.delete(item);
    return item;
  }

  checkStating(place: string): void {
    if (this.stage !== "stating")
      throw fault(place, "the model is finished, and cannot be added to");
  }

  /** Gives the values codes in a row, and says which is the first. One that has a code keeps that too. */
  codesInRow(values: readonly unknown[]): number {
    const first = this.values.length;
    for (const value of values) {
      if (this.codes.has(value)) this.values.push(value);
      else this.codeOf(value);
    }
    return first;
  }

  codeOf(value: unknown): number {
    if (!this.codes.has(value)) this.codes.set(value, this.values.push(value) - 1);
    return this.codes.get(value)!;
  }
}
