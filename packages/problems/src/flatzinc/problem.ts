import { InputError, ProblemError } from "backtrail";
import { constraints, type Model, type Rule, type Term } from "backtrail/constraints";
import { branchesOf } from "./branching.ts";
import type { FlatZincInput } from "./input.ts";
import {
  type Argument,
  type Constraint,
  isVariable,
  membersOf,
  type Scalar,
  UNBOUNDED,
  type Variable,
} from "./program.ts";
import { isIn, type Ranged, RULES } from "./rules.ts";
import { formOf } from "./signatures.ts";

/** A chain of aliases is cut at this length, so that it cannot overflow the stack. */
const MOST_ALIASES = 100;
const COMPARISON = /^int_(lin_)?(eq|ne|le|lt)_reif$/;

/** The variable, if any, that a constraint makes just another name for something that exists anyway. */
function aliasIn({ name, args }: Constraint): Argument | undefined {
  if (name === "bool2int" || name === "bool_not" || name === "bool_eq") return args[1];
  if (COMPARISON.test(name)) {
    const compared = args.length === 3 ? args.slice(0, 2) : (args[1] as Scalar[]);
    return compared.filter(isVariable).length === 1 ? args.at(-1) : undefined;
  }
  if (name !== "int_lin_eq") return undefined;
  const [weights, terms] = args as [number[], Scalar[]];
  if (
    weights.length !== 2 ||
    weights.some((weight) => Math.abs(weight) !== 1) ||
    !terms.every(isVariable)
  )
    return undefined;
  return terms[0].index > terms[1].index ? terms[0] : terms[1];
}

/** States a FlatZinc program in a model. */
class Translation {
  private readonly m: Model;
  private readonly terms: (Term | undefined)[];
  private readonly constants = new Map<number, Term>();
  private readonly aliases = new Map<Variable, Constraint>();
  /** Constraints that hold by the way in which a variable was made. */
  private readonly spent = new Set<Constraint>();
  private depth = 0;

  constructor(m: Model, { variables, constraints: all }: FlatZincInput) {
    this.m = m;
    this.terms = variables.map(() => undefined);
    for (const constraint of all) {
      const alias = aliasIn(constraint);
      if (isVariable(alias) && !this.aliases.has(alias)) this.aliases.set(alias, constraint);
    }
    // The search decides variables in the order in which they are made.
    for (const isIntroduced of [false, true]) {
      for (const variable of variables) {
        if (variable.isIntroduced !== isIntroduced || this.aliases.has(variable)) continue;
        atLine(variable.line, () => this.term(variable));
      }
    }
    for (const variable of this.aliases.keys()) atLine(variable.line, () => this.term(variable));
    for (const constraint of all) {
      if (!this.spent.has(constraint)) atLine(constraint.line, () => this.post(constraint));
    }
  }

  readonly term = (scalar: Scalar): Term => {
    const { m } = this;
    if (typeof scalar === "number") return this.constant(scalar);
    if (typeof scalar === "boolean") return scalar ? m.and([]) : m.or([]);
    return (this.terms[scalar.index] ??= this.alias(scalar) ?? this.declare(scalar));
  };

  private constant(value: number): Term {
    if (!this.constants.has(value)) this.constants.set(value, this.m.sum([value]));
    return this.constants.get(value)!;
  }

  private declare({ name, isBoolean, domain }: Variable): Term {
    if (isBoolean) return this.m.bool(name);
    const [min, max] = domain.ranges[0] ?? [1, 0];
    return domain.ranges.length > 1
      ? this.m.oneOf(membersOf(domain), name)
      : this.m.int(min, max, name);
  }

  private alias(variable: Variable): Term | undefined {
    const constraint = this.aliases.get(variable);
    if (!constraint || this.depth > MOST_ALIASES) return undefined;
    this.aliases.delete(variable);
    this.depth++;
    const term = this.definition(variable, constraint);
    this.depth--;
    // Aliases that go round in a circle have made it an ordinary variable meanwhile.
    if (this.terms[variable.index]) return this.terms[variable.index];
    this.spent.add(constraint);
    if (!variable.isBoolean && variable.domain !== UNBOUNDED)
      this.m.require(isIn(this.m, term, variable.domain));
    return term;
  }

  private definition(variable: Variable, constraint: Constraint): Term {
    const { name, args } = constraint;
    if (name.endsWith("_reif")) return this.rule(constraint);
    if (name === "int_lin_eq") {
      const [weights, terms, total] = args as [number[], Variable[], number];
      const own = terms.indexOf(variable);
      return this.m.sum(
        [total, this.term(terms[1 - own])],
        [weights[own], -weights[own] * weights[1 - own]],
      );
    }
    const rule = this.term(args[0] as Scalar) as Rule;
    return name === "bool2int" ? rule.plus(0) : name === "bool_not" ? rule.not() : rule;
  }

  private rule(constraint: Constraint): Rule {
    const { base, tie, signature } = formOf(constraint);
    const args = (tie ? constraint.args.slice(0, -1) : constraint.args).map((argument, at) => {
      const kind = signature[at];
      if (base.startsWith("int_pow") && at < 2) return this.ranged(argument as Variable | number);
      if (kind === "v" || kind === "b") return this.term(argument as Scalar);
      return kind === "V" || kind === "B" ? (argument as Scalar[]).map(this.term) : argument;
    });
    return RULES[base](this.m, ...(args as never[]));
  }

  private ranged(scalar: Variable | number): Ranged {
    const ranges = isVariable(scalar) ? scalar.domain.ranges : [[scalar, scalar]];
    return { term: this.term(scalar), min: ranges[0]?.[0] ?? 0, max: ranges.at(-1)?.[1] ?? 0 };
  }

  private post(constraint: Constraint): void {
    const { tie } = formOf(constraint);
    const rule = this.rule(constraint);
    const last = constraint.args.at(-1) as Scalar;
    if (!tie || last === true) return this.m.require(rule);
    const tied = this.term(last) as Rule;
    this.m.require(tie === "reif" ? rule.eq(tied) : tied.implies(rule));
  }
}

/** What the model refuses is the file's fault. */
function atLine(line: number, step: () => unknown): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new InputError(error.message.replace(/^(m\.)?\w+[,:] /, ""), { line });
  }
}

export const problem = constraints((m, input: FlatZincInput) => {
  const { term } = new Translation(m, input);
  atLine(input.line, () => {
    for (const { variables, ...order } of branchesOf(input.annotations)) {
      m.branch(variables.map(term), { ...order, strict: !input.free });
    }
    if (input.project) m.project(input.outputs.flatMap(({ value }) => value).map(term));
    if (input.goal !== "satisfy") m[input.goal](term(input.objective));
  });
  return input.variables.map(term) as (Term | Rule)[];
});
