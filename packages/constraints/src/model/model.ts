import type { Branching, ValueOrder, VariableOrder } from "../core/compiled.ts";
import { type Literal, type Operand, TRUE } from "../core/literal.ts";
import { described, fault } from "../encode/faults.ts";
import { literalOf, requireRule } from "../encode/logic.ts";
import { Derived } from "./answer.ts";
import { atMostArguments, knownKeys, oneOfNames } from "./checks.ts";
import { operandsOf, termIn, unknownsOf } from "./columns.ts";
import { Rules, type Variable } from "./model-rules.ts";
import { demand } from "./partial.ts";
import type { RouteOptions } from "./route-options.ts";
import { type Routes, routesOf } from "./routes.ts";
import { type Amount, Rule, ruleOf, type Term, termOf } from "./term.ts";

export interface BranchOptions {
  /** Which of them to decide next. Default: "first". */
  variable?: VariableOrder;
  /** Which of its values to try first. Default: "min". */
  value?: ValueOrder;
  /** `learn` follows the model's order throughout, where it would take turns with its own. */
  strict?: boolean;
}

const VARIABLE_ORDERS = ["first", "fewest-values", "most-values", "smallest", "largest"] as const;
const VALUE_ORDERS = ["min", "max", "lower-half", "upper-half"] as const;

/** Makes variables and rules. It is the first argument of a model's function. */
export class Model extends Rules {
  /** @internal What has been said that is not in the network. */
  readonly stated = {
    branchings: [] as Branching[],
    isStrict: false,
    hasLabels: false,
    goal: undefined as { ranks: Term[]; sign: 1 | -1 } | undefined,
    projection: undefined as Operand[] | undefined,
    penalties: [] as Term[],
    switches: new Map<string, Literal>(),
  };
  private readonly wishes: { label: string; holds: Literal }[] = [];
  private readonly hasSwitches: boolean;

  /** @internal With switches, the rules of each label can be turned off. */
  constructor(hasSwitches: boolean) {
    super();
    this.hasSwitches = hasSwitches;
  }

  /**
   * Every solution keeps this rule. `findConflict` names it by its label.
   * @example m.require(start.ge(9), "not before nine");
   */
  require(rule: Rule, label?: string): void {
    if (typeof label === "number" && Array.isArray(arguments[2]))
      throw fault(
        "m.require",
        "forEach gives it an index as its label; write rules.forEach((rule) => m.require(rule))",
      );
    if (arguments[1] instanceof Rule)
      throw fault("m.require", "it takes one rule and a label; join rules by a.and(b)");
    atMostArguments("m.require", arguments, 2);
    const { scope } = this;
    const place = placeOf("m.require", label);
    scope.checkStating(place);
    const checked = ruleOf(place, scope, rule);
    const isSwitched = label !== undefined && this.hasSwitches;
    if (!isSwitched) demand(scope, checked.ifTrue);
    scope.steps.add(() => requireRule(checked.node, this.guardOf(label)));
  }

  /**
   * Rounds from a depot that visit each stop once. It makes their variables, and requires their rules.
   * @example m.minimize(m.routes(shops, { depot, vehicles: 3, distance }).distance);
   */
  routes<Stop, Depot = Stop>(
    stops: Iterable<Stop>,
    options: RouteOptions<Stop, Depot>,
  ): Routes<Stop, Depot> {
    atMostArguments("m.routes", arguments, 2);
    const label = options?.label;
    this.scope.checkStating("m.routes");
    if (label !== undefined && typeof label !== "string")
      throw fault('m.routes, its "label"', `expected a string, but got ${described(label)}`);
    return routesOf(this, stops, options, () => this.guardOf(label));
  }

  /**
   * Breaking this rule adds the penalty to the cost.
   * @example m.prefer(friday.eq("off"), 3, "Ann has Friday off");
   */
  prefer(rule: Rule, penalty: Amount, label?: string): void {
    atMostArguments("m.prefer", arguments, 3);
    const place = placeOf("m.prefer", label);
    const { scope } = this;
    scope.checkStating(place);
    const checked = ruleOf(place, scope, rule);
    const amount = termOf(`${place}, its penalty`, scope, penalty);
    demand(scope, amount.need, "a penalty");
    if (typeof penalty === "number" && penalty < 0) throw fault(place, `its penalty is negative`);
    this.stated.penalties.push(
      checked.not().times(typeof penalty === "number" ? penalty : this.max([amount, 0])),
    );
    if (label !== undefined)
      scope.steps.add(() => void this.wishes.push({ label, holds: literalOf(checked.node) }));
  }

  /**
   * For the answer: the labels of the preferences that a solution breaks.
   * @example return { shifts, broken: m.broken() };
   */
  broken(): Derived<string[]> {
    atMostArguments("m.broken", arguments, 0);
    const { wishes } = this;
    return new Derived(this.scope, (lower) => [
      ...new Set(
        wishes.filter(({ holds }) => lower[holds.view] < holds.bound).map(({ label }) => label),
      ),
    ]);
  }

  /**
   * Of a list, each decides only among solutions that tie on all before it. `cost` is the first.
   * @example m.minimize([m.count(late), m.sum(costs)]);
   */
  minimize(term: Amount | Iterable<Amount>): void {
    atMostArguments("m.minimize", arguments, 1);
    this.aim("m.minimize", term, 1);
  }

  /**
   * As `minimize`. Penalties are taken off it.
   * @example m.maximize(m.sum(taken, values));
   */
  maximize(term: Amount | Iterable<Amount>): void {
    atMostArguments("m.maximize", arguments, 1);
    this.aim("m.maximize", term, -1);
  }

  /**
   * Solutions that agree on these are one, for `count`, `solutions` and `best`. Each call adds to them.
   * @example m.project(jobs.map(({ when }) => when));
   */
  project(variables: Iterable<Variable>): void {
    atMostArguments("m.project", arguments, 1);
    const { scope, stated } = this;
    scope.checkStating("m.project");
    const unknowns = unknownsOf("m.project", scope, variables);
    for (const unknown of unknowns) demand(scope, termIn(unknown).need);
    scope.steps.add(() => {
      stated.projection ??= [];
      for (const operand of operandsOf("m.project", unknowns)) stated.projection.push(operand);
    });
  }

  /**
   * Has these decided before any others. It changes the speed, and never the solutions.
   * @example m.branch(versions, { value: "max" });
   */
  branch(variables: Iterable<Variable>, options: BranchOptions = {}): void {
    atMostArguments("m.branch", arguments, 2);
    knownKeys("m.branch", options, ["variable", "value", "strict"]);
    const { scope, stated } = this;
    scope.checkStating("m.branch");
    stated.isStrict ||= options.strict === true;
    const unknowns = unknownsOf("m.branch", scope, variables);
    const variable = oneOfNames(
      'm.branch, its "variable"',
      options.variable ?? "first",
      VARIABLE_ORDERS,
    );
    const value = oneOfNames('m.branch, its "value"', options.value ?? "min", VALUE_ORDERS);
    scope.steps.add(
      () =>
        void stated.branchings.push({
          operands: operandsOf("m.branch", unknowns),
          variable,
          value,
        }),
    );
  }

  /** Within a step: the literal under which the rules of a label hold. */
  private guardOf(label: string | undefined): Literal {
    this.stated.hasLabels ||= label !== undefined;
    if (label === undefined || !this.hasSwitches) return TRUE;
    const { switches } = this.stated;
    if (!switches.has(label)) switches.set(label, this.scope.encoding.network.boolean());
    return switches.get(label)!;
  }

  private aim(place: string, given: Amount | Iterable<Amount>, sign: 1 | -1): void {
    const { scope, stated } = this;
    scope.checkStating(place);
    if (stated.goal)
      throw fault(
        place,
        "the model has an objective already; rank the two in one list, or weigh them in one sum",
      );
    const isList = typeof given === "object" && given !== null && Symbol.iterator in given;
    const ranks = isList ? this.terms(place, given) : [termOf(place, scope, given)];
    if (ranks.length === 0) throw fault(place, "the list is empty");
    for (const { need } of ranks) demand(scope, need, "the objective");
    stated.goal = { ranks, sign };
  }
}

function placeOf(method: string, label: unknown): string {
  if (label === undefined) return method;
  if (typeof label === "string") return `${method} ${JSON.stringify(label)}`;
  throw fault(method, `it takes one rule and a label, but the label is ${described(label)}`);
}
