import { createHash } from "node:crypto";
import { type Flat, isMemory, isView } from "../scale/flat.ts";

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Of all that an input holds, the order of its keys and which of its objects are one included. */
export function inputDigest([root, rows]: Flat): string {
  const hash = createHash("sha256").update(JSON.stringify(root));
  // A view counts by its own bytes, since what lies around them may be another Buffer's.
  const reached = new Set<unknown>(Array.isArray(root) ? root : []);
  for (const [type, inner, ...properties] of rows) {
    const cells = isView(type) || isMemory(type) ? [] : inner;
    for (const cell of cells.concat(properties.map(([, value]) => value)))
      if (Array.isArray(cell)) reached.add(cell[0]);
  }
  rows.forEach(([type, inner, ...properties], at) => {
    let held: unknown = inner;
    if (isMemory(type)) held = reached.has(at) && digest(Buffer.from(inner[0] as ArrayBuffer));
    if (isView(type)) {
      const [[memory], offset, length] = inner as [[number], number, number];
      const width: number = Reflect.get(globalThis, type).BYTES_PER_ELEMENT ?? 1;
      held = digest(new Uint8Array(rows[memory][1][0] as ArrayBuffer, offset, length * width));
    }
    hash.update(JSON.stringify([type, held, properties]));
  });
  return hash.digest("hex");
}

/**
 * Text that is the same for equal data, in every release. It walks every path and passes over much,
 * so it is for JSON and for sketches. What lies below `depth` is left out.
 */
export function canonical(
  value: unknown,
  depth = Infinity,
  onValue?: () => void,
  above: unknown[] = [],
): string {
  onValue?.();
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return typeof value;
  if (typeof value !== "object" || value === null) return String(value as number);
  if (above.length >= depth || above.includes(value)) return "object";
  if (value instanceof Date) return `date ${value.getTime()}`;
  if (value instanceof RegExp) return String(value);
  const path = [...above, value];
  const inner = (member: unknown): string => canonical(member, depth, onValue, path);
  if (value instanceof ArrayBuffer) return inner(new Uint8Array(value));
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, inner).join()}]`;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => `${JSON.stringify(name)}:${inner(member)}`);
  return `{${members.sort().join()}}`;
}
