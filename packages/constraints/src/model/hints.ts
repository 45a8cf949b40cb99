// From an earlier result to values for this model's variables.
import { atLeast, atMost, type Literal, not } from "../core/literal.ts";
import { literalOf } from "../encode/logic.ts";
import { flatOf } from "../encode/sums.ts";
import { ANSWER, Derived } from "./answer.ts";
import { Choice } from "./choice.ts";
import { decoderOf, termIn, type Unknown } from "./columns.ts";
import { type Declared, entriesOf, labelOf } from "./names.ts";
import { Rule, Term } from "./term.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** By key, of the items that have one and do not share it. */
function byUniqueKey<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): Map<string, Item> {
  const found = new Map<string, Item>();
  const shared: string[] = [];
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    if (found.has(key)) shared.push(key);
    found.set(key, item);
  }
  for (const key of shared) found.delete(key);
  return found;
}

export function byName(declared: readonly Declared[]): Map<string, Declared> {
  return byUniqueKey(declared, ({ name }) => name);
}

/** A solution's values by name, as they survive JSON. A record stands as what it goes by. */
export function namedValues(
  named: Map<string, Declared>,
  lower: ArrayLike<number>,
): Record<string, unknown> {
  return Object.fromEntries(
    Array.from(named, ([name, { unknown, operand }]) => {
      const value = decoderOf(unknown)(lower[operand.view] + operand.offset);
      return [name, unknown instanceof Choice ? (labelOf(value) ?? null) : value];
    }),
  );
}

/** The literals that give variables their earlier values: by name, or else by place in the answer. */
export function hintsOf(
  named: Map<string, Declared>,
  shape: unknown,
  earlier: { answer?: unknown; named?: Record<string, unknown> },
): Literal[] {
  const hints: Literal[] = [];
  const seen = new Set<unknown>();
  const visit = (item: unknown, value: unknown): void => {
    if (!isObject(item) || value === undefined || seen.has(item) || item instanceof Derived) return;
    seen.add(item);
    if (item instanceof Term || item instanceof Choice) hints.push(...literalsFor(item, value));
    else if (isObject(value) && !ArrayBuffer.isView(item)) {
      const find = finderIn(value);
      for (const [key, member] of entriesOf(item)) visit(member, find(key, member));
    }
  };
  const values = new Map(Object.entries(earlier.named ?? {}));
  for (const [name, { unknown }] of named) visit(unknown, values.get(name) ?? undefined);
  visit(shape, earlier.answer);
  return hints;
}

/** Finds a member's counterpart in a part of the earlier answer, which may be a copy or have moved. */
function finderIn(container: object): (key: unknown, member: unknown) => unknown {
  const entries = new Map(entriesOf(container));
  const isList = Array.isArray(container) || container instanceof Set;
  const byLabel = byUniqueKey(entries, ([key, member]) =>
    isList ? recordLabel(member) : labelOf(key),
  );
  const isLabelled = isList && byLabel.size === entries.size;
  return (key, member) => {
    const label = isLabelled ? recordLabel(member) : undefined;
    if (label !== undefined) return byLabel.get(label)?.[1];
    return entries.has(key) || isList ? entries.get(key) : byLabel.get(labelOf(key)!)?.[1];
  };
}

function recordLabel(member: unknown): string | undefined {
  return isObject(member) ? labelOf(member) : undefined;
}

/** None if it cannot have the value, or is no single variable. */
function literalsFor(unknown: Unknown, value: unknown): Literal[] {
  if (unknown instanceof Rule) {
    const literal = literalOf(unknown.node);
    return value === true || value === 1
      ? [literal]
      : value === false || value === 0
        ? [not(literal)]
        : [];
  }
  const { node, unit, scope } = termIn(unknown);
  const { terms, constant } = flatOf(ANSWER, node);
  if (terms.length !== 1) return [];
  let code = typeof value === "number" ? Math.round(value * unit) : NaN;
  if (unknown instanceof Choice) {
    const { values } = unknown;
    const same = values.includes(value) ? value : byUniqueKey(values, labelOf).get(labelOf(value)!);
    code = scope.codes.get(same) ?? NaN;
  }
  const operand = { view: terms[0].view, offset: 0 };
  const own = (code - constant) / terms[0].weight;
  const { network } = scope.encoding;
  if (!Number.isInteger(own) || !network.has(operand, own)) return [];
  const literal = network.knownEquals(operand, own);
  return literal ? [literal] : [atLeast(operand, own), atMost(operand, own)];
}
