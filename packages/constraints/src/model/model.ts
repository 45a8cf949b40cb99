import type { Branching, ValueOrder, VariableOrder } from "../core/compiled.ts";
import { type Literal, TRUE } from "../core/literal.ts";
import { Derived, termReader } from "./answer.ts";
import { described, fault, knownKeys, oneOfNames } from "./checks.ts";
import { enforce } from "./logic.ts";
import { Rules, type Variable } from "./model-rules.ts";
import { columnsOf } from "./relations.ts";
import type { Amount, Rule, Term } from "./term.ts";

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
    goal: undefined as { term: Term; sign: 1 | -1 } | undefined,
    penalties: [] as Term[],
    switches: new Map<string, Literal>(),
  };
  private readonly wishes: { label: string; holds: (lower: ArrayLike<number>) => unknown }[] = [];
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
    const { switches } = this.stated;
    const checked = this.scope.rule(placeOf("m.require", label), rule);
    if (label === undefined || !this.hasSwitches) return enforce(checked, true, TRUE);
    if (!switches.has(label)) switches.set(label, this.scope.network.boolean());
    enforce(checked, true, switches.get(label)!);
  }

  /**
   * Breaking this rule adds the penalty to the cost.
   * @example m.prefer(friday.eq("off"), 3, "Ann has Friday off");
   */
  prefer(rule: Rule, penalty: Amount, label?: string): void {
    const place = placeOf("m.prefer", label);
    const checked = this.scope.rule(place, rule);
    const amount = this.scope.term(`${place}, its penalty`, penalty);
    if (typeof penalty === "number" && penalty < 0) throw fault(place, `its penalty is negative`);
    this.stated.penalties.push(
      checked.not().times(typeof penalty === "number" ? penalty : this.max([amount, 0])),
    );
    if (label !== undefined) this.wishes.push({ label, holds: termReader(checked) });
  }

  /**
   * For the answer: the labels of the preferences that a solution breaks.
   * @example return { shifts, broken: m.broken() };
   */
  broken(): Derived<string[]> {
    return new Derived(this.scope, (lower) => [
      ...new Set(this.wishes.filter(({ holds }) => !holds(lower)).map(({ label }) => label)),
    ]);
  }

  /** @example m.minimize(m.sum(costs)); */
  minimize(term: Amount): void {
    this.aim("m.minimize", term, 1);
  }

  /**
   * Penalties are taken off it.
   * @example m.maximize(m.sum(taken, values));
   */
  maximize(term: Amount): void {
    this.aim("m.maximize", term, -1);
  }

  /**
   * Has these decided before any others. It changes the speed, and never the solutions.
   * @example m.branch(versions, { value: "max" });
   */
  branch(variables: Iterable<Variable>, options: BranchOptions = {}): void {
    knownKeys("m.branch", options, ["variable", "value", "strict"]);
    this.stated.isStrict ||= options.strict === true;
    this.stated.branchings.push({
      operands: columnsOf("m.branch", this.scope, variables).map(({ operand }) => operand),
      variable: oneOfNames(
        'm.branch, its "variable"',
        options.variable ?? "first",
        VARIABLE_ORDERS,
      ),
      value: oneOfNames('m.branch, its "value"', options.value ?? "min", VALUE_ORDERS),
    });
  }

  private aim(place: string, term: Amount, sign: 1 | -1): void {
    if (this.stated.goal)
      throw fault(place, "the model has an objective already; weigh the two in one sum");
    this.stated.goal = { term: this.scope.term(place, term), sign };
  }
}

function placeOf(method: string, label: unknown): string {
  if (label === undefined) return method;
  if (typeof label === "string") return `${method} ${JSON.stringify(label)}`;
  throw fault(method, `it takes one rule and a label, but the label is ${described(label)}`);
}
