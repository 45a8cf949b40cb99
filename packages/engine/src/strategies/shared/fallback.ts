import type { Search } from "../../model/search.ts";
import { isOutOfMemory } from "../../support/budget.ts";

/** A search that needs tables, and then a lean one if memory runs out. */
export class Fallback<Value> implements Search<Value> {
  private current: Search<Value>;
  private next: (() => Search<Value>) | undefined;
  /** What the first search had proved. */
  private lower = -Infinity;
  private atLeast = 0n;

  constructor(first: Search<Value>, next: () => Search<Value>) {
    this.current = first;
    this.next = next;
  }

  get strategy(): string {
    return this.current.strategy;
  }

  advance(quota: number): boolean {
    try {
      return this.current.advance(quota);
    } catch (thrown) {
      const { next, current } = this;
      if (!next || !isOutOfMemory(thrown)) throw thrown;
      this.lower = this.bound();
      this.atLeast = this.counted();
      this.next = undefined;
      this.current = next();
      current.close();
      return false;
    }
  }

  bound(): number {
    return Math.max(this.lower, this.current.bound?.() ?? -Infinity);
  }

  counted(): bigint {
    const counted = this.current.counted?.() ?? 0n;
    return counted > this.atLeast ? counted : this.atLeast;
  }

  value(): Value {
    return this.current.value!();
  }

  fraction(): number | undefined {
    return this.current.fraction?.();
  }

  repeats(): number {
    return this.current.repeats?.() ?? NaN;
  }

  bitsLeft(): number | undefined {
    return this.current.bitsLeft?.();
  }

  close(): void {
    this.current.close();
  }
}
