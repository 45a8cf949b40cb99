import { createHash } from "node:crypto";

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Text that is the same for equal data, in every release. What lies below `depth` is left out. */
export function canonical(value: unknown, depth = Infinity, above: unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return typeof value;
  if (typeof value !== "object" || value === null) return String(value as number);
  if (above.length >= depth || above.includes(value)) return "object";
  if (value instanceof Date) return `date ${value.getTime()}`;
  if (value instanceof RegExp) return String(value);
  const path = [...above, value];
  const inner = (member: unknown): string => canonical(member, depth, path);
  if (value instanceof ArrayBuffer) return inner(new Uint8Array(value));
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, inner).join()}]`;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => `${JSON.stringify(name)}:${inner(member)}`);
  return `{${members.sort().join()}}`;
}
