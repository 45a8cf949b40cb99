import { bothBounds, type Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";

/** Gives the results their values by any function of the operands, once those are all fixed. */
export class Computed extends Propagator {
  private readonly operands: readonly Operand[];
  private readonly results: readonly Operand[];
  private readonly compute: (values: number[]) => readonly number[];

  constructor(
    operands: readonly Operand[],
    results: readonly Operand[],
    compute: (values: number[]) => readonly number[],
  ) {
    super();
    this.operands = operands;
    this.results = results;
    this.compute = compute;
    this.cost = 256 + operands.length;
  }

  watched(): number[] {
    return bothBounds(this.operands);
  }

  propagate(store: Store): boolean {
    const { operands } = this;
    if (!operands.every((operand) => store.isFixed(operand))) return true;
    const values = this.compute(operands.map((operand) => store.min(operand)));
    return this.results.every((result, at) => {
      this.blameAll(store);
      if (!store.inferMin(result, values[at])) return false;
      this.blameAll(store);
      return store.inferMax(result, values[at]);
    });
  }

  private blameAll(store: Store): void {
    for (const operand of this.operands) {
      store.becauseMin(operand);
      store.becauseMax(operand);
    }
  }
}
