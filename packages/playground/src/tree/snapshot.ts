// States as text. A recording keeps only what each move changed, so a large state costs little.

/** A field as shown: one value, or the cells of a collection. */
export type Shown = string | readonly string[];
export type Snapshot = ReadonlyMap<string, Shown>;

type Change = string | { length: number; cells: [index: number, text: string][] };
export type Changes = [field: string, change: Change][];

type Fields = Readonly<Record<string, unknown>>;

const DEEPEST = 8;

/** A value on one line. Unlike JSON it copes with bigints, Maps, Sets, typed arrays and cycles. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === DEEPEST) return "…";
  const inner = (item: unknown): string => show(item, depth + 1);
  if (isList(value)) return `[${Array.from(value, inner).join(", ")}]`;
  if (value instanceof Set) return `{${Array.from(value, inner).join(", ")}}`;
  return `{${entries(value, depth + 1).join(", ")}}`;
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function entries(value: object, depth: number): string[] {
  return value instanceof Map
    ? Array.from(value, ([key, item]) => `${show(key, depth)}: ${show(item, depth)}`)
    : Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth)}`);
}

function cellsOf(value: unknown): ArrayLike<unknown> | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (ArrayBuffer.isView(value) && isList(value)) return value;
  if (Array.isArray(value) || value instanceof Set) return Array.from(value, (item) => show(item));
  return entries(value, 0);
}

function changeOf(before: unknown, after: unknown): Change | undefined {
  const cells = cellsOf(after);
  if (cells === undefined) return show(after);
  const old = cellsOf(before);
  const changed: [number, string][] = [];
  for (let index = 0; index < cells.length; index++) {
    if (!Object.is(old?.[index], cells[index])) changed.push([index, String(cells[index])]);
  }
  if (changed.length === 0 && old?.length === cells.length) return undefined;
  return { length: cells.length, cells: changed };
}

export function changesBetween(before: Fields | undefined, after: Fields): Changes {
  const changes: Changes = [];
  for (const [field, value] of Object.entries(after)) {
    if (before !== undefined && Object.is(before[field], value)) continue;
    const change = changeOf(before?.[field], value);
    if (change !== undefined) changes.push([field, change]);
  }
  return changes;
}

export function applyChanges(before: Snapshot, changes: Changes): Snapshot {
  const after = new Map(before);
  for (const [field, change] of changes) {
    if (typeof change === "string") {
      after.set(field, change);
      continue;
    }
    const old = before.get(field);
    const cells = typeof old === "object" ? old.slice(0, change.length) : [];
    for (const [index, text] of change.cells) cells[index] = text;
    after.set(field, cells);
  }
  return after;
}

/** About how many values a state holds. */
export function weigh(state: Fields | readonly unknown[]): number {
  let weight = 0;
  for (const value of Object.values(state)) {
    weight += typeof value === "object" && value !== null && isList(value) ? value.length : 1;
  }
  return weight;
}
