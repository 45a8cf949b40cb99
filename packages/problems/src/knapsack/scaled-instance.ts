import { type KnapsackAnswer, type KnapsackInput, scaleOf } from "./input.ts";

/** An item in whole units, with no more copies than fit. */
export interface ScaledItem {
  index: number;
  value: number;
  weight: number;
  copies: number;
}

/** An instance in whole numbers. */
export interface ScaledInstance {
  input: KnapsackInput;
  /** Those that fit, most value for their weight first. */
  items: ScaledItem[];
  capacity: number;
  /** The units in one of the input's. */
  valueScale: number;
  weightScale: number;
}

export function scaleInstance(input: KnapsackInput): ScaledInstance {
  const valueScale = scaleOf(input.items.map(({ value }) => value));
  const weightScale = scaleOf(input.items.map(({ weight }) => weight));
  const all = input.items.map(({ value, weight, quantity = 1 }, index) => ({
    index,
    value: Math.round(value * valueScale),
    weight: Math.round(weight * weightScale),
    copies: quantity,
  }));
  const total = all.reduce((sum, { weight, copies }) => sum + weight * copies, 0);
  const nearest = Math.round(input.capacity * weightScale);
  const room = Math.min(total, nearest / weightScale > input.capacity ? nearest - 1 : nearest);
  for (const item of all) {
    if (item.weight > 0) item.copies = Math.min(item.copies, Math.floor(room / item.weight));
  }
  const items = all.filter(({ copies }) => copies > 0).sort(byDensity);
  // Room that no sum of weights can fill would only loosen the bounds.
  const step = items.reduce((divisor, { weight }) => greatestDivisor(divisor, weight), 0) || 1;
  return { input, items, capacity: room - (room % step), valueScale, weightScale };
}

function byDensity(one: ScaledItem, other: ScaledItem): number {
  if (one.weight === 0 || other.weight === 0) return one.weight - other.weight;
  const [left, right] = [other.value * one.weight, one.value * other.weight];
  if (left !== right) return left - right;
  const lost = Number.isSafeInteger(left)
    ? 0n
    : BigInt(other.value) * BigInt(one.weight) - BigInt(one.value) * BigInt(other.weight);
  // Of two alike the heavier goes first, which leaves the lighter to fill gaps.
  return Number(lost) || other.weight - one.weight;
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

/** The answer that takes this many copies of each item of the instance. */
export function toAnswer(instance: ScaledInstance, copies: ArrayLike<number>): KnapsackAnswer {
  const items: KnapsackAnswer["items"] = [];
  let [value, weight] = [0, 0];
  instance.items.forEach((item, place) => {
    const [quantity, { index }] = [copies[place], item];
    if (quantity === 0) return;
    const { name } = instance.input.items[index];
    items.push(name === undefined ? { index, quantity } : { index, name, quantity });
    value += item.value * quantity;
    weight += item.weight * quantity;
  });
  items.sort((one, other) => one.index - other.index);
  return { items, value: value / instance.valueScale, weight: weight / instance.weightScale };
}
