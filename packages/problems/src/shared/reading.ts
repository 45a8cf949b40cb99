import { InputError, type Reading } from "backtrail";
import { grouped } from "./text.ts";

/** For a program that calls a reader itself, and wants no notices. */
export const UNHEARD: Reading = { notice() {}, check() {} };

const MOST_LISTED = 12;

/** "a", "a and b", "a, b and c". A long list is cut short, with a count of the rest. */
export function listed(items: readonly string[], most = MOST_LISTED): string {
  const rest = items.length - most;
  const shown = rest > 1 ? [...items.slice(0, most), `${grouped(rest)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** "row 3", or "rows 3, 5 and 8 to 12". The numbers ascend. */
export function numbered(noun: string, numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  const names = runs.flatMap((run) =>
    run.length > 3 ? `${run[0]} to ${run.at(-1)}` : run.map(String),
  );
  return `${noun}${numbers.length > 1 ? "s" : ""} ${listed(names)}`;
}

/** For JSON that did not fit, or that came with flags. The engine then says which it was. */
export function refuseJson(text: string): void {
  if (/^\s*(?:\{\s*["}]|\[\s*[[{])/.test(text))
    throw new InputError("this is not the plugin's JSON", { line: 1 });
}

/** Whether a reader takes a text. */
export function isReadable(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
