import { type FlagValues, InputError } from "backtrail";
import { readNumber } from "../shared/numbers.ts";
import { findInexact, type KnapsackInput, type KnapsackItem } from "./input.ts";
import { GENERATED, readGenerated, readPisinger } from "./pisinger.ts";
import { readSpreadsheet } from "./spreadsheet.ts";

/** What a file says. */
export interface Listing {
  capacity: number | undefined;
  items: { item: KnapsackItem; line: number }[];
}

export function readKnapsack(text: string, flags: FlagValues = {}): KnapsackInput {
  const listing = GENERATED.test(text)
    ? readGenerated(text)
    : (readSpreadsheet(text, flags) ?? readPisinger(text));
  const items = listing.items.map(({ item }) => item);
  const fault = findInexact(items);
  if (fault) throw new InputError(fault.message, listing.items[fault.index]);
  const capacity =
    typeof flags.capacity === "string"
      ? readNumber({ text: flags.capacity }, "--capacity", { min: 0 })
      : listing.capacity;
  if (capacity === undefined) throw new InputError("the capacity is missing: give --capacity");
  return { capacity, items };
}
