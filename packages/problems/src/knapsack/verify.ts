import type { KnapsackAnswer, KnapsackInput } from "./input.ts";

/** More decimal places than the input may have. */
const PLACES = 20;

/** A number as it is written, in units of its twentieth decimal place. */
function exact(amount: number): bigint {
  const [mantissa, exponent] = amount.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const shift = Number(exponent) - (digits.length - 1) + PLACES;
  return shift >= 0
    ? BigInt(digits) * 10n ** BigInt(shift)
    : BigInt(digits) / 10n ** BigInt(-shift);
}

/** Adds up the packing in exact decimals, and returns its value. */
export function verifyPacking({ capacity, items }: KnapsackInput, answer: KnapsackAnswer): number {
  const seen = new Set<number>();
  let [value, weight] = [0n, 0n];
  for (const { index, name, quantity } of answer.items) {
    const item = items[index] as KnapsackInput["items"][number] | undefined;
    if (item === undefined || item.name !== name) throw new Error(`there is no such item ${index}`);
    if (
      seen.has(index) ||
      !Number.isInteger(quantity) ||
      quantity < 1 ||
      quantity > (item.quantity ?? 1)
    ) {
      throw new Error(`item ${index} is packed more often than it can be`);
    }
    seen.add(index);
    value += exact(item.value) * BigInt(quantity);
    weight += exact(item.weight) * BigInt(quantity);
  }
  if (weight > exact(capacity)) throw new Error("the packing is too heavy");
  if (value !== exact(answer.value) || weight !== exact(answer.weight)) {
    throw new Error("the totals are not those of the items");
  }
  return answer.value;
}
