import { bothBounds, type Operand } from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";

/** So many values are tried at each end of a domain in one run. */
const MOST_TRIED = 64;

/** Any test of the operands' values. It can tell nothing until all but one of them are fixed. */
export class Predicate extends Propagator {
  private readonly operands: readonly Operand[];
  private readonly test: (values: number[]) => boolean;

  constructor(operands: readonly Operand[], test: (values: number[]) => boolean) {
    super();
    this.operands = operands;
    this.test = test;
    this.cost = 256 + operands.length;
  }

  watched(): number[] {
    return bothBounds(this.operands);
  }

  propagate(store: Store): boolean {
    const { operands } = this;
    const open = operands.findIndex((operand) => !store.isFixed(operand));
    if (operands.findLastIndex((operand) => !store.isFixed(operand)) !== open) return true;
    const values = operands.map((operand) => store.min(operand));
    if (open < 0) {
      if (this.test(values)) return true;
      this.blameAllBut(store, open);
      return store.fail();
    }
    const operand = operands[open];
    const skip = (from: number, to: number, step: number): number => {
      let value = from;
      while (value !== to + step && Math.abs(value - from) < MOST_TRIED) {
        if (this.test(values.with(open, value))) break;
        value += step;
      }
      return value;
    };
    const least = skip(store.min(operand), store.max(operand), 1);
    this.blameAllBut(store, open);
    store.becauseMin(operand);
    if (!store.inferMin(operand, least)) return false;
    const most = skip(store.max(operand), least, -1);
    this.blameAllBut(store, open);
    store.becauseMax(operand);
    return store.inferMax(operand, most);
  }

  private blameAllBut(store: Store, open: number): void {
    this.operands.forEach((operand, index) => {
      if (index === open) return;
      store.becauseMin(operand);
      store.becauseMax(operand);
    });
  }
}
