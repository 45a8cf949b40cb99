import { type FlagValues, InputError, type Plugin } from "backtrail";
import type { Mark } from "../shared/cells.ts";
import { quote } from "../shared/words.ts";
import type { Order } from "./order.ts";
import { readBpplib } from "./read/bpplib.ts";
import type { Entry, Draft, Measure } from "./read/draft.ts";
import { readKeyed } from "./read/keyed.ts";
import { measureNamed, MEASURES } from "./read/lengths.ts";
import { resolve } from "./read/resolve.ts";
import { readTable } from "./read/table.ts";
import { readTerm, readTerms } from "./read/terms.ts";

export const flags: Plugin["flags"] = {
  stock: {
    type: "strings",
    help: "bars to cut from, as [QUANTITYx]LENGTH[@COST][:MATERIAL]; @0 marks offcuts you own",
  },
  kerf: { type: "string", help: "the width of the saw's cut" },
  trim: { type: "string", help: "what is lost at each end of a bar" },
  minOffcut: { type: "string", help: "the shortest offcut worth keeping" },
  unit: {
    type: "string",
    help: `the unit of bare numbers, and of the plan: ${MEASURES.join(", ")}`,
  },
  decimal: { type: "string", help: "point or comma: settles numbers such as 1,200" },
};

/** Words, a table, OptiCutter's rows or a BPPLIB file. Flags add to its stock and replace its settings. */
export function read(text: string, given: FlagValues, parts: readonly string[] = [text]): Order {
  const cells = (name: string, shown = name): Entry[] =>
    [given[name] ?? []]
      .flat()
      .map((value) => ({ text: String(value), name: `--${shown}`, flag: true }));
  const stock = cells("stock").map(readTerm);
  const mark = readMark(cells("decimal").at(0));
  const measure = readMeasure(cells("unit").at(0));

  const file = parts.length > 1 ? undefined : readFile(text, stock.length > 0);
  const draft: Draft = file ?? {
    stock: [],
    pieces: readTerms(joinWords(text, parts), mark === ","),
  };
  if (draft.pieces.length === 0) throw new InputError("there are no pieces");
  draft.stock.push(...stock);
  draft.kerf = cells("kerf").at(0) ?? draft.kerf;
  draft.trim = cells("trim").at(0) ?? draft.trim;
  draft.minOffcut = cells("minOffcut", "min-offcut").at(0) ?? draft.minOffcut;

  const order = resolve(draft, { mark, measure });
  if (order.stock.length > 0) return order;
  throw new InputError("there is no stock to cut from: give a bar's length, as in --stock 6000");
}

function readFile(text: string, stockGiven: boolean): Draft | undefined {
  const draft = readKeyed(text) ?? readTable(text) ?? readBpplib(text, stockGiven);
  if (draft || !/^\s*"?\p{L}.*\n/u.test(text.trim())) return draft;
  throw new InputError(
    'no column is headed "Length": name the columns in a row such as Length,Qty,Label',
  );
}

/** Feet that end a word end their length too, so that only `7' 6"` in one word is one piece. */
function joinWords(text: string, parts: readonly string[]): string {
  if (parts.length <= 1) return text;
  return parts.map((part) => part.replace(/(?:'|ft|feet)$/, "$&;")).join(" ");
}

function readMark(cell: Entry | undefined): Mark {
  if (!cell) return undefined;
  if (cell.text === "point" || cell.text === ".") return ".";
  if (cell.text === "comma" || cell.text === ",") return ",";
  throw new InputError(`--decimal must be point or comma, not ${quote(cell.text)}`);
}

function readMeasure(cell: Entry | undefined): Measure | undefined {
  const measure = cell && measureNamed(cell.text);
  if (!cell || measure) return measure;
  throw new InputError(`--unit must be one of ${MEASURES.join(", ")}, not ${quote(cell.text)}`);
}
