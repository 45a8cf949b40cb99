const MOST_ITEMS = 16;
const MOST_CHARACTERS = 40;
const DEEPEST = 5;

function list<Item>(items: Iterable<Item>, size: number, showItem: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(", ")}, … ${size - MOST_ITEMS} more`;
    shown.push(showItem(item));
  }
  return shown.join(", ");
}

function clip(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

/** Any value on one short line, for a message. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(clip(value));
  // Decimal digits take time by the square of their number.
  if (typeof value === "bigint")
    return Number.isFinite(Number(value)) ? `${clip(String(value))}n` : "a huge bigint";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === DEEPEST) return Array.isArray(value) ? "[…]" : "{…}";
  const inner = (item: unknown): string => show(item, depth + 1);
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    const items = value as unknown[];
    return `[${list(items, items.length, inner)}]`;
  }
  if (value instanceof Set) return `Set {${list(value, value.size, inner)}}`;
  if (value instanceof Map) {
    return `Map {${list(value, value.size, (entry) => entry.map(inner).join(" => "))}}`;
  }
  const entries = Object.entries(value);
  const fields = list(entries, entries.length, ([name, item]) => `${name}: ${inner(item)}`);
  const kind: unknown = Object.getPrototypeOf(value)?.constructor?.name;
  const prefix = typeof kind === "string" && kind !== "Object" ? `${kind} ` : "";
  return `${prefix}{${fields && ` ${fields} `}}`;
}

export function showCall(args: readonly unknown[]): string {
  return `self(${list(args, args.length, (item) => show(item, 1))})`;
}
