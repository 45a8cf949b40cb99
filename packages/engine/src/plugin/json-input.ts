import { InputError } from "../contract/errors.ts";
import type { Reading } from "../contract/plugin.ts";

/** Larger JSON comes from a program, which repeats no key. */
const LONGEST_HANDWRITTEN = 2 ** 20;

/** A place in a value, as in `stock[0].length`. */
export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

/** The line breaks from one offset to before another. */
export function breaksBetween(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < to; at = text.indexOf("\n", at + 1))
    breaks++;
  return breaks;
}

export function parseJson(text: string): { value: unknown } | InputError {
  // To find that out by parsing would take seconds.
  if (
    text.length > LONGEST_HANDWRITTEN &&
    /^\s*[[{]/.test(text) &&
    !/[\]}]/.test(text.trimEnd().at(-1)!)
  ) {
    return new InputError("not valid JSON: it does not end in a bracket, so it may be cut short");
  }
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const comment = /^[ \t]*(?:\/\/|\/\*)/m.exec(text.slice(0, LONGEST_HANDWRITTEN));
    if (comment) {
      const line = breaksBetween(text, 0, comment.index) + 1;
      return new InputError("not valid JSON, which has no comments", { line });
    }
    const position = /position (\d+)/.exec(message)?.[1];
    const offset = /end of JSON/.test(message) ? text.trimEnd().length : Number(position);
    const cause = message
      .replace(/ in JSON at position.*| is not valid JSON$/s, "")
      .replace(/\s+/g, " ");
    const place = Number.isNaN(offset) ? {} : { line: breaksBetween(text, 0, offset) + 1 };
    return new InputError(`not valid JSON: ${cause}`, place);
  }
}

/** Whether the text opens as a JSON object does, perhaps under comments or a fence. */
export function opensAsObject(text: string): boolean {
  return /^\s*\{\s*["}]/.test(text.slice(0, 4096).replace(/```\w*|\/\/.*|\/\*[^]*?\*\//g, ""));
}

/** `JSON.parse` keeps the last of two equal keys, and says nothing. The text is valid JSON. */
export function noticeRepeatedKeys(text: string, reading: Reading): void {
  if (text.length > LONGEST_HANDWRITTEN) return;
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(
    /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g,
  )) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon && open.at(-1)!.has(key)) {
      const line = breaksBetween(text, 0, index) + 1;
      return reading.notice(`the key ${key} is there twice, and only the last counts`, { line });
    } else if (colon) open.at(-1)!.add(key);
  }
}

/** Deletes each member that is null, as programs write one that is absent. Gives their places. */
export function dropNulls(
  value: unknown,
  path: PropertyKey[] = [],
  found: string[] = [],
): string[] {
  if (typeof value !== "object" || value === null || path.length > 8) return found;
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (typeof member !== "object") continue;
    path.push(key);
    if (member !== null) dropNulls(member, path, found);
    else if (typeof key === "string") {
      found.push(pathText(path));
      Reflect.deleteProperty(value, key);
    }
    path.pop();
  }
  return found;
}
