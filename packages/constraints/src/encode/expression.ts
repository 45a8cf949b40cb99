// Here every number is whole and every expression is defined. model/ sees to both.
import { type Formula, formulaOf, type Requirement } from "../core/formula.ts";
import { constant, type Literal, MOST_VALUE, type Operand } from "../core/literal.ts";
import { Network } from "../core/network.ts";
import { Relations } from "../propagators/relation.ts";
import { exact, fault } from "./faults.ts";

/** What all the expressions of one model share. */
export class Encoding {
  readonly network = new Network();
  readonly relations = new Relations(this.network);
  readonly required: Requirement[] = [];
  /** Expressions made so far. An expression's parts are always older than it. */
  made = 0;

  variable(place: string, min: number, max: number): Operand {
    if (exact(place, max) - exact(place, min) <= 2 * MOST_VALUE)
      return this.network.variable(min, max);
    throw fault(
      place,
      `overflow: it ranges from ${min} to ${max}, but a variable can span at most ` +
        `${2 * MOST_VALUE}; narrow the ranges, or use larger units`,
    );
  }

  of(operand: Operand): Expression {
    return new Expression(this, formulaOf(operand), operand);
  }

  number(value: number): Expression {
    return this.of(constant(value));
  }

  sum(parts: readonly Expression[], weights: readonly number[] = parts.map(() => 1)): Expression {
    const formula: Formula = { kind: "sum", parts: formulasOf(parts), weights };
    return unranged(parts, formula) ?? new Expression(this, formula, { parts, weights });
  }
}

export function formulasOf(expressions: readonly { formula: Formula }[]): Formula[] {
  return expressions.map(({ formula }) => formula);
}

export interface Sum {
  readonly parts: readonly Expression[];
  readonly weights: readonly number[];
}

/** A result that needs a variable, unless a rule says which variable it equals. */
export interface Result {
  readonly place: string;
  readonly min: number;
  readonly max: number;
  post(result: Operand): void;
}

export class Expression {
  readonly encoding: Encoding;
  readonly age: number;
  readonly formula: Formula;
  /** A sum or a result becomes an operand once it is needed as one. */
  form: Operand | Sum | Result | undefined;

  constructor(encoding: Encoding, formula: Formula, form: Operand | Sum | Result | undefined) {
    this.encoding = encoding;
    encoding.network.tick();
    this.age = encoding.made++;
    this.formula = formula;
    this.form = form;
  }
}

/** It has an `m.compute` with no range in it, so no variable can stand for it. Only an objective can. */
export class Unranged extends Expression {
  constructor(encoding: Encoding, formula: Formula) {
    super(encoding, formula, undefined);
  }
}

/** The formula's expression, if one of its parts has no range. */
export function unranged(parts: readonly Expression[], formula: Formula): Unranged | undefined {
  const part = parts.find((each) => each instanceof Unranged);
  return part && new Unranged(part.encoding, formula);
}

export interface Meaning {
  /** Enforces the condition, or its negation, wherever the guard is true. */
  post(holds: boolean, guard: Literal): void;
  /** A literal that says the same, if there is one to be had for nothing. */
  direct?(): Literal | undefined;
}

/** It holds or does not. As an expression it counts as 1 or 0. */
export class Condition extends Expression {
  readonly meaning: Meaning;
  /** True just where it holds, once that is needed. */
  literal: Literal | undefined = undefined;
  /** The condition that this one negates. */
  negated: Condition | undefined = undefined;
  /** If it says that one of some conditions holds: those. */
  options: readonly Condition[] | undefined = undefined;
  /** How many conditions lie one within another below it. */
  depth = 0;

  constructor(encoding: Encoding, formula: Formula, meaning: Meaning) {
    super(encoding, formula, undefined);
    this.meaning = meaning;
  }
}
