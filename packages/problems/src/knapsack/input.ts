import * as z from "zod/mini";

export const MOST_ITEMS = 200_000;
export const MOST_COPIES = 10_000;
/** Whole numbers up to here, and sums of a few of them, are exact. */
const LARGEST_TOTAL = 1e15;

export interface KnapsackItem {
  name?: string | undefined;
  value: number;
  weight: number;
  /** How many alike there are to take from. Default: 1. */
  quantity?: number | undefined;
}

export interface KnapsackInput {
  capacity: number;
  items: KnapsackItem[];
}

export interface KnapsackAnswer {
  /** What is packed, by `index` in the input's items, from 0. */
  items: { index: number; name?: string; quantity: number }[];
  value: number;
  weight: number;
}

/** The least power of ten that makes every amount whole, or Infinity. */
export function scaleOf(amounts: number[]): number {
  let scale = 1;
  for (const amount of amounts) {
    while (Math.round(amount * scale) / scale !== amount) {
      if (scale >= LARGEST_TOTAL) return Infinity;
      scale *= 10;
    }
  }
  return scale;
}

/** The first item at which a total, counted in its last decimal place, outgrows exact arithmetic. */
export function findInexact(items: KnapsackItem[]): { index: number; message: string } | undefined {
  for (const field of ["value", "weight"] as const) {
    let [scale, total] = [1, 0];
    for (const [index, item] of items.entries()) {
      scale = Math.max(scale, scaleOf([item[field]]));
      total += item[field] * (item.quantity ?? 1);
      if (total * scale <= LARGEST_TOTAL) continue;
      const cause = `the ${field}s add up to more than 15 digits, decimals included`;
      return { index, message: `${cause}; round them so that sums stay exact` };
    }
  }
  return undefined;
}

const amount = (what: string): z.ZodMiniNumber<number> =>
  z.number().check(z.gte(0, `${what} cannot be negative`));

const item = z.strictObject({
  name: z.optional(z.string()),
  value: amount("a value"),
  weight: amount("a weight"),
  quantity: z.optional(
    z
      .int()
      .check(
        z.gte(0, "a quantity cannot be negative"),
        z.lte(MOST_COPIES, `a quantity can be at most ${MOST_COPIES}`),
      ),
  ),
});

export const knapsackInput: z.ZodMiniType<KnapsackInput, KnapsackInput> = z
  .strictObject({
    capacity: amount("the capacity"),
    items: z.array(item).check(z.maxLength(MOST_ITEMS, `there can be at most ${MOST_ITEMS} items`)),
  })
  .check(({ value, issues }) => {
    const fault = findInexact(value.items);
    if (!fault) return;
    issues.push({
      code: "custom",
      input: value,
      path: ["items", fault.index],
      message: fault.message,
    });
  });
