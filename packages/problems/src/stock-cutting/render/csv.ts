import type { Order, Plan } from "../order.ts";
import { formatNumber } from "./format.ts";
import { runsOf, summarize } from "./summary.ts";

const HEADER = "Pattern,Bars,Stock,Source,Material,Length,Per bar,Label,Offcut,Offcut use,Unit";

/** A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe leads. */
function textCell(text = ""): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  // A spreadsheet that splits at semicolons ignores quotes that open in mid-field.
  const safe = inert.replace(/([;\t\r\n][\s"]*)(?=[=+\-@])/g, "$1'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A row for each length and label of each pattern. Lengths are decimals, so that they can be summed. */
export function csv(plans: Plan[], order: Order): string {
  const unit = order.unit === "ft-in" ? "in" : (order.unit ?? "");
  const rows = plans
    .flatMap((plan) => summarize(order, plan).patterns)
    .flatMap(({ number, count, stock, owned, material, cuts, offcut, fate = "" }) =>
      runsOf(cuts).map(({ length, copies, label }, index) =>
        [
          number,
          count,
          formatNumber(stock),
          owned ? "owned" : "buy",
          textCell(material),
          formatNumber(length),
          copies,
          textCell(label),
          ...(index === 0 ? [formatNumber(offcut), fate] : ["", ""]),
          unit,
        ].join(),
      ),
    );
  const text = `${[HEADER, ...rows].join("\r\n")}\r\n`;
  // Without a byte-order mark, Excel reads UTF-8 as its local code page.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
