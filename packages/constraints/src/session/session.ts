import {
  defineProblem,
  type Limits,
  type Options,
  solve,
  type SolveResult,
  type StopReason,
  UsageError,
} from "backtrail";
import { type Literal, MOST_VALUE } from "../core/literal.ts";
import { Order } from "../core/order.ts";
import { literalOf } from "../encode/logic.ts";
import { flatOf, operandOf, rangeOf } from "../encode/sums.ts";
import { Learner } from "../learn/learner.ts";
import { learnWith, local, type Own } from "../learn/strategy.ts";
import { Derived, filler, type Solved } from "../model/answer.ts";
import { atMostArguments, listOf } from "../model/checks.ts";
import { Choice } from "../model/choice.ts";
import { decoderOf, termIn, type Unknown } from "../model/columns.ts";
import { type Build, type Built, compile } from "../model/compile.ts";
import { Rule, ruleOf } from "../model/term.ts";
import { Prepared } from "../prepared.ts";
import { buildOf, type ConstraintProblem, MEMBERS } from "../problem.ts";
import { type Decision, Tree } from "../tree.ts";
import { type ConflictResult, narrowConflict } from "./conflict.ts";
import { type Bounds, checkBounds, inquire, type Report } from "./inquiry.ts";
import { findSupports, type Possible, type PossibleResult, Support } from "./possible.ts";

/** A variable with up to so many values gets a literal for each at once, so that a pick adds nothing. */
const MOST_PICKED = 256;

/** What is made from the network, and so holds only while that does not grow. */
interface Solvers {
  readonly size: number;
  tree?: Tree;
  /** With every switch on. */
  learner?: Learner;
  /** With the switches open, for conflicts. */
  inquirer?: Learner;
}

/** A model that is built once, and asked many times. `picks` are rules that hold for one question. */
export class Session<Shape> {
  /** What the model's function returned. Make picks from these. */
  readonly variables: Shape;
  readonly #built: Built;
  #solvers: Solvers = { size: -1 };
  #isBusy = false;
  readonly #problem = defineProblem({
    ...MEMBERS,
    prepare: (picks: Literal[], limits?: Limits) => {
      const built = this.#built;
      const tree = (this.#current().tree ??= new Tree(built, limits));
      limits?.check(built.network.bytes + tree.bytes);
      return new Prepared(built, tree, [...built.switches.values(), ...picks]);
    },
    strategies: [learnWith((limits) => this.#learner("learner", limits)), local],
  });

  /** @internal One that `isLasting` gets ready at once, so that its first question is quick. */
  constructor(built: Built, isLasting: boolean) {
    this.#built = built;
    this.variables = built.shape as Shape;
    if (!isLasting) return;
    prepareForPicks(built);
    this.#learner("learner", { check() {} });
  }

  /**
   * For each variable, in order, the values that it has in some solution. `of` asks about a part.
   * @example shop.possible([colour.eq("red")]).values.size // ["small", "large"]
   */
  possible<Part = Shape>(
    picks: Iterable<Rule> = [],
    options: Bounds & { of?: Part } = {},
  ): PossibleResult<Part> {
    atMostArguments("possible", arguments, 2);
    checkBounds("possible", options, "of");
    const { scope, network } = this.#built;
    const { of = this.variables, ...bounds } = options;
    const literals = this.#literalsOf("possible", picks).map(({ literal }) => literal);
    const supports: Support[] = [];
    const fill = filler<void>(of, (item) => {
      if (scope.own("possible", item) instanceof Derived) return () => undefined;
      const unknown = item as Unknown;
      const { node, need } = termIn(unknown);
      if (need?.condition && !need.isDemanded)
        throw new UsageError("possible: a term that is asked about must always be defined");
      const support = new Support(operandOf("possible", node));
      supports.push(support);
      return () => {
        const values = support.values.map(decoderOf(unknown));
        const found = new Set(values);
        return unknown instanceof Choice
          ? unknown.values.filter((value) => found.has(value))
          : values;
      };
    });
    let isFeasible = false;
    const { reason, report } = this.#inquire("learner", bounds, function* (learner) {
      isFeasible = yield* findSupports(learner, network, literals, supports);
    });
    const values = fill() as Possible<Part>;
    if (reason) return { status: "stopped", reason, values, ...report };
    return { status: isFeasible ? "complete" : "infeasible", values, ...report };
  }

  /**
   * As `solve`, among the solutions that keep the picks.
   * @example shop.solve([colour.eq("red")], { limit: { ms: 50 } }).answer
   */
  solve(
    picks: Iterable<Rule> = [],
    options: Options<Solved<Shape>, Decision, Own> = {},
  ): SolveResult<Solved<Shape>, Decision, Own> {
    atMostArguments("solve", arguments, 2);
    const picked = this.#literalsOf("solve", picks);
    const literals = picked.map(({ literal }) => literal);
    // Local search reads the picks as rules of the model, for as long as they hold.
    const { required } = this.#built.scope.encoding;
    const { length } = required;
    for (const { rule, literal } of picked)
      required.push({ rule: rule.node.formula, guard: literal });
    try {
      const result = this.#alone(() => solve(this.#problem, literals, options as Options));
      return result as SolveResult<Solved<Shape>, Decision, Own>;
    } finally {
      required.length = length;
    }
  }

  /**
   * As `findConflict`. `assumed` are those of the picks that take part, none of which can be dropped.
   * @example shop.findConflict([colour.eq("red"), size.eq("tiny")]).labels
   */
  findConflict(
    picks: Iterable<Rule> = [],
    options: Bounds = {},
  ): ConflictResult & { assumed: Rule[] } {
    atMostArguments("findConflict", arguments, 2);
    checkBounds("findConflict", options);
    const { switches } = this.#built;
    const picked = this.#literalsOf("findConflict", picks);
    let culprits: ReadonlySet<Literal> | undefined;
    const { reason, report } = this.#inquire("inquirer", options, (learner) =>
      narrowConflict(
        learner,
        [...switches.values()],
        picked.map(({ literal }) => literal),
        (found) => (culprits = found),
      ),
    );
    const labels = [...switches].filter(([, on]) => culprits?.has(on)).map(([label]) => label);
    const assumed = picked.filter(({ literal }) => culprits?.has(literal)).map(({ rule }) => rule);
    if (reason) return { status: "stopped", reason, labels, assumed, ...report };
    return { status: culprits ? "infeasible" : "feasible", labels, assumed, ...report };
  }

  /** Each pick gets an object of its own, by which it is known among the culprits. */
  #literalsOf(place: string, picks: unknown): { rule: Rule; literal: Literal }[] {
    if (this.#isBusy) throw new UsageError("a session cannot be asked from its own callback");
    const rules = listOf(`${place}, the picks`, picks, (at, pick) =>
      ruleOf(at, this.#built.scope, pick),
    );
    return rules.map((rule) => ({ rule, literal: { ...literalOf(rule.node) } }));
  }

  #current(): Solvers {
    const { lower, clauses, propagators } = this.#built.network;
    const size = lower.length + clauses.size + propagators.length;
    if (size !== this.#solvers.size) this.#solvers = { size };
    return this.#solvers;
  }

  #learner(kind: "learner" | "inquirer", limits: Limits): Learner {
    const built = this.#built;
    const solvers = this.#current();
    if (solvers[kind]) return solvers[kind];
    // It is only asked what can hold, so its relaxation is to spend nothing on costs.
    const rules = { ...built, objectives: [] };
    const learner = new Learner(rules, new Order(built), built.network.lower, limits);
    if (kind === "learner") for (const on of built.switches.values()) learner.require([on]);
    return (solvers[kind] = learner);
  }

  #inquire(
    kind: "learner" | "inquirer",
    options: Bounds,
    work: (learner: Learner) => Iterable<number>,
  ): { reason: StopReason | undefined; report: Report } {
    const { network, notices } = this.#built;
    const learnerOf = (limits: Limits): Learner => this.#learner(kind, limits);
    const { reason, stats } = this.#alone(() =>
      inquire(function* (limits) {
        const learner = learnerOf(limits);
        for (const nodes of work(learner)) {
          limits.check(network.bytes + learner.bytes);
          yield nodes;
        }
      }, options),
    );
    return { reason, report: notices.length > 0 ? { stats, notices: [...notices] } : { stats } };
  }

  #alone<Result>(ask: () => Result): Result {
    this.#isBusy = true;
    try {
      return ask();
    } catch (thrown) {
      // It may have come from the middle of a propagation.
      this.#solvers = { size: -1 };
      throw thrown;
    } finally {
      this.#isBusy = false;
    }
  }
}

function buildFor(caller: string, problem: { prepare?: object }): Build<unknown> {
  const build = problem?.prepare && buildOf(problem.prepare);
  if (build) return build;
  throw new UsageError(`${caller} needs a problem that was made by constraints()`);
}

/** Gives what a model returns the literals and variables that the usual picks need. */
function prepareForPicks({ shape, scope: { encoding } }: Built): void {
  const { network } = encoding;
  filler(shape, (item) => {
    if (item instanceof Derived) return () => {};
    const { node } = termIn(item);
    const [min, max] = rangeOf(encoding, flatOf("session", node));
    const operand = max - min <= 2 * MOST_VALUE ? operandOf("session", node) : undefined;
    if (
      operand &&
      !(item instanceof Rule) &&
      network.size(operand) <= MOST_PICKED &&
      network.isRoomy
    )
      for (const value of network.values(operand)) network.equals(operand, value);
    return () => {};
  });
}

/**
 * Builds a model once, for many questions. It keeps what it learns from one to the next.
 *
 * @example
 * const pair = constraints((m) => {
 *   const [x, y] = m.ints(2, 1, 3);
 *   m.require(x.lt(y), "in order");
 *   return { x, y };
 * });
 * const asked = session(pair);
 * asked.possible([asked.variables.x.eq(2)]).values; // { x: [2], y: [3] }
 */
export function session<Input, Answer, Shape>(
  problem: ConstraintProblem<Input, Answer, Shape>,
  ...[input]: undefined extends Input ? [input?: NoInfer<Input>] : [input: NoInfer<Input>]
): Session<Shape> {
  return new Session(compile(buildFor("session", problem), input, true), true);
}

/**
 * Says why a model has no solution: `labels` names required rules that cannot hold together, none of
 * which can be dropped. Rules that share a label count as one, and rules without one always hold.
 *
 * @example
 * const party = constraints((m) => {
 *   const guests = m.int(0, 50);
 *   m.require(guests.ge(20), "all the family");
 *   m.require(guests.le(12), "one table");
 * });
 * findConflict(party, undefined).labels; // ["all the family", "one table"]
 */
export function findConflict<Input, Answer>(
  problem: ConstraintProblem<Input, Answer>,
  input: NoInfer<Input>,
  options: Bounds = {},
): ConflictResult {
  const build = buildFor("findConflict", problem);
  checkBounds("findConflict", options);
  let built: Built | undefined;
  const { stats, reason } = inquire((limits) => {
    built = compile(build, input, true, limits);
    return [];
  }, options);
  if (reason) return { status: "stopped", reason, labels: [], stats };
  const { limit } = options;
  const ms = limit?.ms && Math.max(0, limit.ms - stats.ms);
  const { assumed: _, ...result } = new Session(built!, false).findConflict([], {
    ...options,
    limit: { ...limit, ms },
  });
  return { ...result, stats: { ...result.stats, ms: stats.ms + result.stats.ms } };
}
