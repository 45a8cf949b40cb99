import type { Condition } from "../encode/expression.ts";
import { described, fault } from "../encode/faults.ts";
import { type Automaton, regular } from "../encode/regular.ts";
import { allDifferent, type Column, table, test } from "../encode/relations.ts";
import { circuit } from "../encode/schedules.ts";
import { type Box, boxesApart } from "./boxes.ts";
import { atMostArguments, knownKeys, listOf } from "./checks.ts";
import { Choice } from "./choice.ts";
import { checkWhole, columnsOf, relationOf, termIn, unknownsOf } from "./columns.ts";
import { type ComputeOptions, computedTerm } from "./compute.ts";
import { commonUnit } from "./decimals.ts";
import { Terms } from "./model-terms.ts";
import { type Load, loadsWithin, type MachineOptions, oneAtATime, type Task } from "./tasks.ts";
import { type Amount, every, nodeIn, type Rule, ruleOver, some, type Term } from "./term.ts";

/** A term, a choice, or a number in the place of one. */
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
    atMostArguments("m.and", arguments, 1);
    return every("m.and", this.scope, this.rules("m.and", rules));
  }

  /** @example m.or(seniors.map((shift) => shift.eq("night"))) */
  or(rules: Iterable<Rule>): Rule {
    atMostArguments("m.or", arguments, 1);
    return some("m.or", this.scope, this.rules("m.or", rules));
  }

  /**
   * Any JavaScript test of the variables' values. It must always give the same verdict on them.
   * @example m.test([a, b], (x, y) => isPrime(x + y))
   */
  test<const Items extends readonly Variable[]>(
    variables: Items,
    predicate: (...values: ValuesOf<Items>) => boolean,
  ): Rule {
    atMostArguments("m.test", arguments, 2);
    if (typeof predicate !== "function")
      throw fault("m.test", `expected a function, but got ${described(predicate)}`);
    return this.calling("m.test", variables, (columns) => {
      this.scope.noteParameters("m.test", predicate, columns.length);
      return test(this.scope.encoding, columns, predicate as () => boolean);
    });
  }

  /**
   * A term that your own function works out from the variables' values. It must always give the same
   * number for them. With no `min` and `max`, the term may stand only in the objective.
   * @example m.minimize(m.compute(teamOf, (...teams) => unhappiness(teams)))
   */
  compute<const Items extends readonly Variable[]>(
    variables: Items,
    valueOf: (...values: ValuesOf<Items>) => number,
    options: ComputeOptions = {},
  ): Term {
    atMostArguments("m.compute", arguments, 3);
    return computedTerm(this.scope, variables, valueOf, options);
  }

  /** @example m.require(m.allDifferent(row)) */
  allDifferent(variables: Iterable<Variable>): Rule {
    atMostArguments("m.allDifferent", arguments, 1);
    const { scope } = this;
    const unknowns = unknownsOf("m.allDifferent", scope, variables);
    if (new Set(unknowns.map((unknown) => unknown instanceof Choice)).size > 1)
      throw fault("m.allDifferent", "choices cannot be compared with terms");
    const terms = unknowns.map(termIn);
    const unit = commonUnit(terms);
    return ruleOver("m.allDifferent", scope, terms, () =>
      allDifferent(
        scope.encoding,
        terms.map((term) => nodeIn(unit, term)),
      ),
    );
  }

  /**
   * The variables have the values of one of the rows.
   * @example m.table([size, price], [["small", 3], ["large", 5]])
   */
  table(variables: Iterable<Variable>, rows: Iterable<Iterable<unknown>>): Rule {
    atMostArguments("m.table", arguments, 2);
    const { scope } = this;
    const unknowns = unknownsOf("m.table", scope, variables);
    const relation = relationOf(scope, unknowns, rows);
    return ruleOver("m.table", scope, unknowns.map(termIn), () =>
      table(scope.encoding, columnsOf("m.table", unknowns), relation),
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
    atMostArguments("m.regular", arguments, 2);
    if (typeof automaton?.next !== "function" || automaton.start === undefined) {
      throw fault("m.regular", 'the automaton needs a "start" state and a "next" function');
    }
    knownKeys("m.regular", automaton, ["start", "next", "accepts"]);
    return this.calling("m.regular", variables, (columns) =>
      regular(this.scope.encoding, columns, automaton),
    );
  }

  /**
   * Going from each place `i` to `next[i]` makes one round of them all. With `optional`, a place
   * that is its own `next` stays out of the round.
   * @example m.require(m.circuit(m.ints(stops, 0, stops - 1)))
   */
  circuit(next: Iterable<Amount>, options: { optional?: boolean } = {}): Rule {
    atMostArguments("m.circuit", arguments, 2);
    knownKeys("m.circuit", options, ["optional"]);
    const { scope } = this;
    const { optional = false } = options;
    const terms = listOf("m.circuit", this.terms("m.circuit", next), (at, term) =>
      checkWhole(at, term as Term),
    );
    return ruleOver("m.circuit", scope, terms, () =>
      circuit(
        scope.encoding,
        terms.map(({ node }) => node),
        optional,
      ),
    );
  }

  /**
   * No two tasks run at once. There may be a `setup` between neighbours, and `closed` stretches.
   * @example m.noOverlap(talks.map(({ minutes }, i) => ({ start: starts[i], duration: minutes })))
   */
  noOverlap<Item extends Task>(tasks: Iterable<Item>, options: MachineOptions<Item> = {}): Rule {
    atMostArguments("m.noOverlap", arguments, 2);
    return oneAtATime(this.scope, tasks, options);
  }

  /**
   * The tasks that run at any one time demand no more than the capacity.
   * @example m.cumulative([{ start, duration: 3, demand: 2 }, { start: other, duration: 1, demand: 4 }], 5)
   */
  cumulative(tasks: Iterable<Load>, capacity: Amount): Rule {
    atMostArguments("m.cumulative", arguments, 2);
    const loads = listOf("m.cumulative", tasks, (_, task) => task as Load);
    return loadsWithin("m.cumulative", this.scope, loads, capacity);
  }

  /**
   * No two boxes overlap. Their sizes may be terms, which lets a box turn.
   * @example m.noOverlap2D(tiles.map(({ width, height }) => ({ x: m.int(0, 12 - width), y: m.int(0, 40), width, height })))
   */
  noOverlap2D(boxes: Iterable<Box>): Rule {
    atMostArguments("m.noOverlap2D", arguments, 1);
    return boxesApart("m.noOverlap2D", this.scope, boxes);
  }

  /** A rule that calls a function of the model's. That cannot wait, since what it closes over may change. */
  private calling(
    place: string,
    variables: unknown,
    encode: (columns: Column[]) => Condition,
  ): Rule {
    const { scope } = this;
    const unknowns = unknownsOf(place, scope, variables);
    const rule = ruleOver(place, scope, unknowns.map(termIn), () =>
      encode(columnsOf(place, unknowns)),
    );
    scope.steps.settle();
    return rule;
  }
}
