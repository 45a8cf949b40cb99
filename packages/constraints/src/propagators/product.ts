import {
  atLeast,
  bothBounds,
  type Bounds,
  type Literal,
  not,
  negated,
  type Operand,
} from "../core/literal.ts";
import { Propagator } from "../core/propagator.ts";
import { type Rows, weighed } from "../core/rows.ts";
import { techniques } from "../core/techniques.ts";
import type { Store } from "../core/store.ts";

/** `left × right = result`, on bounds. */
export class Product extends Propagator {
  override cost = 8;
  private readonly operands: readonly Operand[];
  private readonly opposites: readonly Operand[];

  constructor(left: Operand, right: Operand, result: Operand) {
    super();
    this.operands = [left, right, result];
    this.opposites = this.operands.map(negated);
  }

  watched(): number[] {
    return bothBounds(this.operands);
  }

  /** McCormick's envelope: the factors' distances from their bounds have a product that is not negative. */
  override relax(rows: Rows): void {
    if (!techniques.products) return;
    const sides = [this.operands, this.opposites];
    for (const [left] of sides) {
      for (const [, right] of sides) {
        const result = sides[+((left === sides[0][0]) !== (right === sides[0][1]))][2];
        const [one, other] = [rows.min(left), rows.min(right)];
        rows.atMost(weighed([left, right, result], [other, one, -1]), one * other);
      }
    }
  }

  override asClauses(bounds: Bounds): Literal[][] | undefined {
    const { operands } = this;
    if (operands.some((one) => bounds.min(one) < 0 || bounds.max(one) > 1)) return undefined;
    const [left, right, both] = operands.map((operand) => atLeast(operand, 1));
    return [
      [not(both), left],
      [not(both), right],
      [both, not(left), not(right)],
    ];
  }

  propagate(store: Store): boolean {
    const { operands, opposites } = this;
    const leftSign = signOf(store, operands[0]);
    const rightSign = signOf(store, operands[1]);
    const left = leftSign < 0 ? opposites[0] : operands[0];
    const right = rightSign < 0 ? opposites[1] : operands[1];
    const result = leftSign < 0 === rightSign < 0 ? operands[2] : opposites[2];
    if (leftSign === 0 || rightSign === 0) {
      return (
        multiplyMixed(store, left, right, result) &&
        divideMixed(store, left, right, result) &&
        divideMixed(store, right, left, result)
      );
    }
    return (
      multiply(store, left, right, result) &&
      divide(store, left, right, result) &&
      divide(store, right, left, result)
    );
  }
}

/** 0 while it may be on either side of zero. */
function signOf(store: Store, operand: Operand): number {
  return store.min(operand) >= 0 ? 1 : store.max(operand) <= 0 ? -1 : 0;
}

/** Neither factor is negative. */
function multiply(store: Store, left: Operand, right: Operand, result: Operand): boolean {
  const least = store.min(left) * store.min(right);
  if (least > store.min(result)) {
    store.becauseMin(left);
    store.becauseMin(right);
    if (!store.inferMin(result, least)) return false;
  }
  const most = store.max(left) * store.max(right);
  if (most >= store.max(result)) return true;
  store.becauseMin(left, 0);
  store.becauseMin(right, 0);
  if (store.max(right) > 0 || store.max(left) === 0) store.becauseMax(left);
  if (store.max(left) > 0) store.becauseMax(right);
  return store.inferMax(result, most);
}

/** Narrows `factor`. Neither it nor `other` is negative. */
function divide(store: Store, factor: Operand, other: Operand, result: Operand): boolean {
  if (store.min(other) > 0 && store.max(factor) * store.min(other) > store.max(result)) {
    const most = Math.floor(store.max(result) / store.min(other));
    store.becauseMin(other);
    store.becauseMax(result, (most + 1) * store.min(other) - 1);
    if (!store.inferMax(factor, most)) return false;
  }
  if (store.max(other) <= 0 || store.min(factor) * store.max(other) >= store.min(result))
    return true;
  const least = Math.ceil(store.min(result) / store.max(other));
  store.becauseMin(other, 0);
  store.becauseMax(other);
  store.becauseMin(result, (least - 1) * store.max(other) + 1);
  return store.inferMin(factor, least);
}

function multiplyMixed(store: Store, left: Operand, right: Operand, result: Operand): boolean {
  const corners = cornersOf(store, left, right, (one, other) => one * other);
  return narrow(store, result, Math.min(...corners), Math.max(...corners), left, right);
}

function divideMixed(store: Store, factor: Operand, other: Operand, result: Operand): boolean {
  if (store.min(other) <= 0) return true;
  const corners = cornersOf(store, result, other, (one, divisor) => one / divisor);
  const [least, most] = [Math.ceil(Math.min(...corners)), Math.floor(Math.max(...corners))];
  return narrow(store, factor, least, most, other, result);
}

function cornersOf(
  store: Store,
  one: Operand,
  other: Operand,
  combine: (one: number, other: number) => number,
): number[] {
  return [
    combine(store.min(one), store.min(other)),
    combine(store.min(one), store.max(other)),
    combine(store.max(one), store.min(other)),
    combine(store.max(one), store.max(other)),
  ];
}

function narrow(store: Store, target: Operand, least: number, most: number, ...causes: Operand[]) {
  const blame = (): void => {
    for (const cause of causes) {
      store.becauseMin(cause);
      store.becauseMax(cause);
    }
  };
  blame();
  if (!store.inferMin(target, least)) return false;
  blame();
  return store.inferMax(target, most);
}
