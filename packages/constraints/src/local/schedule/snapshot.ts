import { fixing, type Literal } from "../../core/literal.ts";
import { literalsFor, valueUnder } from "../assignment/cells.ts";
import type { Plan } from "./plan.ts";
import { LONG_AGO } from "./shop.ts";

/** A plan as it once stood. */
export class Snapshot {
  cost = Infinity;
  /** By id. */
  readonly starts: Float64Array;
  /** By choice. */
  private readonly values: Float64Array;
  private readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
    this.starts = new Float64Array(plan.shop.operations.length);
    this.values = new Float64Array(plan.choices.all.length);
  }

  take(): void {
    const { plan, starts, values } = this;
    const { choices } = plan;
    for (const { id, start } of plan.shop.operations) starts[id] = start;
    for (let at = 0; at < values.length; at++)
      values[at] = choices.evaluator.get(choices.all[at].variable);
    this.cost = plan.cost;
    plan.spend((starts.length + values.length) / 2);
  }

  literals(): Literal[] {
    const { variables, grain, choices } = this.plan.shop;
    return [
      ...choices.all.flatMap((choice, at) => literalsFor(choice, this.values[at])),
      ...[...variables].flatMap(([view, { id }]) => fixing(view, this.starts[id] / grain)),
    ];
  }

  /** Takes the plan back to it. */
  restore(): void {
    this.load(this.starts, this.values);
  }

  /** Gives the plan the choices and the order of a solution. */
  adopt(solution: Int32Array): void {
    const { variables, grain, choices, operations } = this.plan.shop;
    const starts = new Float64Array(this.starts.length);
    for (const { id, isDerived } of operations) if (isDerived) starts[id] = LONG_AGO;
    for (const [view, { id }] of variables) starts[id] = solution[view] * grain;
    this.load(
      starts,
      choices.all.map((choice) => valueUnder(choice, solution)!),
    );
  }

  private load(starts: Float64Array, values: ArrayLike<number>): void {
    const { plan } = this;
    plan.choices.all.forEach((choice, at) => {
      plan.choose(choice, values[at]);
      plan.choices.commit();
    });
    plan.list.sortBy((operation) => starts[operation.id] + operation.offset);
    plan.refresh();
  }
}
