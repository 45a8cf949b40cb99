import { type FlagValues, InputError, type Reading } from "backtrail";
import { readNumber } from "../shared/numbers.ts";
import { isReadable, refuseJson, UNHEARD } from "../shared/reading.ts";
import { chosenMark } from "../shared/table/cells.ts";
import { Headings, opensWithWords } from "../shared/table/header.ts";
import { choicesOf, refuseChoices } from "../shared/table/layout.ts";
import { Table } from "../shared/table/table.ts";
import { chooseSheet, noticeSheets, sheetsOf } from "../shared/table/workbook.ts";
import { findInexact, type KnapsackInput, type KnapsackItem } from "./input.ts";
import { readList } from "./list.ts";
import { isGenerated, readGenerated } from "./pisinger.ts";
import { ITEMS, readItems } from "./spreadsheet.ts";

/** What a file says. */
export interface Listing {
  capacity: number | undefined;
  items: { item: KnapsackItem; line: number | undefined }[];
}

export function readKnapsack(
  text: string,
  flags: FlagValues = {},
  _parts?: readonly string[],
  reading: Reading = UNHEARD,
): KnapsackInput {
  refuseJson(text);
  const listing = readListing(text, flags, reading);
  const items = listing.items.map(({ item }) => item);
  const fault = findInexact(items);
  if (fault) throw new InputError(fault.message, listing.items[fault.index]);
  const capacity =
    typeof flags.capacity === "string"
      ? readNumber({ text: flags.capacity }, "--capacity", { min: 0 })
      : listing.capacity;
  if (capacity === undefined) throw new InputError("the capacity is missing: give --capacity");
  if (capacity !== (listing.capacity ?? capacity)) {
    reading.notice(`--capacity replaces the file's ${listing.capacity}`);
  }
  return { capacity, items };
}

function readListing(text: string, flags: FlagValues, reading: Reading): Listing {
  const choices = choicesOf(flags, [ITEMS]);
  const headings = new Headings(ITEMS, choices);
  const sheets = sheetsOf(text);
  const sheet = chooseSheet(sheets, flags, (each) => headings.find(each) !== undefined);
  const header = isGenerated(text) ? undefined : headings.find(sheet);
  const hasCapacity = flags.capacity !== undefined;
  // "# value weight" may be a comment on a list of numbers.
  const isComment =
    /^#(?: |$)/.test(header?.row.cells[0] ?? "") &&
    choices.size === 0 &&
    isReadable(() => readList(sheet.text, hasCapacity, UNHEARD));
  let listing: Listing;
  if (header && !isComment) {
    const table = new Table(sheet, header, headings, reading);
    listing = readItems(table, chosenMark(flags));
  } else if (!isGenerated(text) && opensWithWords(sheet.text)) {
    throw headings.missing(sheet, "name,value,weight");
  } else {
    refuseChoices(choices, ITEMS);
    listing = isGenerated(text)
      ? readGenerated(text, reading)
      : readList(sheet.text, hasCapacity, reading);
  }
  noticeSheets(sheets, [sheet], reading, flags);
  return listing;
}
