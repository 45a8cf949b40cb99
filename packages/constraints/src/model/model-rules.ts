import { described, fault, knownKeys, listOf } from "./checks.ts";
import type { Choice } from "./choice.ts";
import { conjunction, disjunction } from "./logic.ts";
import { Terms } from "./model-terms.ts";
import { type Automaton, regular } from "./regular.ts";
import { allDifferent, columnsOf, table, test } from "./relations.ts";
import { circuit, cumulative, type Load, type Task } from "./schedules.ts";
import type { Amount, Rule } from "./term.ts";

/** A term, a choice, or a whole number in the place of one. */
export type Variable = Amount | { readonly values: readonly unknown[] };

/** What a variable stands for in a table or a test. */
export type ValueOf<Item> =
  Item extends Choice<infer Value> ? Value : Item extends Rule ? boolean : number;
type ValuesOf<Items extends readonly unknown[]> = {
  -readonly [Index in keyof Items]: ValueOf<Items[Index]>;
};

/** The part of a model that makes rules over many variables. */
export class Rules extends Terms {
  /** @example m.and(cells.map((cell) => cell.gt(0))) */
  and(rules: Iterable<Rule>): Rule {
    return conjunction(this.scope, listOf("m.and", rules, this.scope.rule));
  }

  /** @example m.or(seniors.map((shift) => shift.eq("night"))) */
  or(rules: Iterable<Rule>): Rule {
    return disjunction(this.scope, listOf("m.or", rules, this.scope.rule));
  }

  /**
   * Any JavaScript test of the variables' values. It must always give the same verdict on them.
   * @example m.test([a, b], (x, y) => isPrime(x + y))
   */
  test<const Items extends readonly Variable[]>(
    variables: Items,
    predicate: (...values: ValuesOf<Items>) => boolean,
  ): Rule {
    if (typeof predicate !== "function")
      throw fault("m.test", `expected a function, but got ${described(predicate)}`);
    return this.made(
      "m.test",
      test(this.scope, columnsOf("m.test", this.scope, variables), predicate as () => boolean),
    );
  }

  /** @example m.require(m.allDifferent(row)) */
  allDifferent(variables: Iterable<Variable>): Rule {
    return this.made(
      "m.allDifferent",
      allDifferent(this.scope, columnsOf("m.allDifferent", this.scope, variables)),
    );
  }

  /**
   * The variables have the values of one of the rows.
   * @example m.table([size, price], [["small", 3], ["large", 5]])
   */
  table(variables: Iterable<Variable>, rows: Iterable<Iterable<unknown>>): Rule {
    return this.made(
      "m.table",
      table(this.scope, columnsOf("m.table", this.scope, variables), rows),
    );
  }

  /**
   * An automaton accepts the sequence of their values.
   * @example m.regular(works, { start: 0, next: (run, on) => (!on ? 0 : run < 5 ? run + 1 : undefined) })
   */
  regular<Item extends Variable, State>(
    variables: Iterable<Item>,
    automaton: Automaton<State, ValueOf<Item>>,
  ): Rule {
    if (typeof automaton?.next !== "function" || automaton.start === undefined) {
      throw fault("m.regular", 'the automaton needs a "start" state and a "next" function');
    }
    knownKeys("m.regular", automaton, ["start", "next", "accepts"]);
    return this.made(
      "m.regular",
      regular(this.scope, columnsOf("m.regular", this.scope, variables), automaton),
    );
  }

  /**
   * Going from each place `i` to `next[i]` makes one round of them all. With `optional`, a place
   * that is its own `next` stays out of the round.
   * @example m.require(m.circuit(m.ints(stops, 0, stops - 1)))
   */
  circuit(next: Iterable<Amount>, options: { optional?: boolean } = {}): Rule {
    knownKeys("m.circuit", options, ["optional"]);
    return this.made(
      "m.circuit",
      circuit(this.scope, listOf("m.circuit", next, this.scope.term), options.optional ?? false),
    );
  }

  /**
   * No two tasks run at once.
   * @example m.noOverlap(talks.map(({ minutes }, i) => ({ start: starts[i], duration: minutes })))
   */
  noOverlap(tasks: Iterable<Task>): Rule {
    const loads = listOf("m.noOverlap", tasks, (_, task) => ({ ...(task as Task), demand: 1 }));
    return this.made(
      "m.noOverlap",
      cumulative("m.noOverlap", this.scope, loads, this.scope.term("m.noOverlap", 1)),
    );
  }

  /**
   * The tasks that run at any one time demand no more than the capacity.
   * @example m.cumulative([{ start, duration: 3, demand: 2 }, { start: other, duration: 1, demand: 4 }], 5)
   */
  cumulative(tasks: Iterable<Load>, capacity: Amount): Rule {
    const loads = listOf("m.cumulative", tasks, (_, task) => task as Load);
    return this.made(
      "m.cumulative",
      cumulative(
        "m.cumulative",
        this.scope,
        loads,
        this.scope.term("m.cumulative, its capacity", capacity),
      ),
    );
  }

  /** In other solvers such a call enforces its rule, so one that is then dropped is a mistake. */
  private made(place: string, rule: Rule): Rule {
    this.scope.unused.set(rule, place);
    return rule;
  }
}
