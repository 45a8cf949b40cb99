// From an earlier result to values for this model's variables.
import { atLeast, atMost, type Literal, not } from "../core/literal.ts";
import { literalOf } from "../encode/logic.ts";
import { flatOf } from "../encode/sums.ts";
import { ANSWER, Derived } from "./answer.ts";
import { Choice } from "./choice.ts";
import { decoderOf, termIn, type Unknown } from "./columns.ts";
import { type Declared, entriesOf, labelOf } from "./names.ts";
import { Rule, Term } from "./term.ts";

export const NO_HINTS =
  '"start" was not followed: none of its values fits a variable, by name or by place in the answer.';

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** By key, of the items that have one and do not share it. */
export function byUniqueKey<Item>(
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

/**
 * The literals that give variables their earlier values: by name, or else by place in the answer.
 * What is worked out from variables comes last, so that an old total moves none of them.
 */
export function hintsOf(
  {
    declared,
    named,
    shape,
  }: { declared: readonly Declared[]; named: Map<string, Declared>; shape: unknown },
  earlier: { answer?: unknown; named?: Record<string, unknown> },
): Literal[] {
  const variables = new Set(declared.map(({ unknown }) => unknown));
  const views = new Set(declared.map(({ operand }) => operand.view >> 1));
  const [own, scaled, derived]: Literal[][] = [[], [], []];
  const seen = new Set<unknown>();
  const visit = (item: unknown, value: unknown): void => {
    if (!isObject(item) || value === undefined || seen.has(item)) return;
    seen.add(item);
    if (item instanceof Derived) own.push(...(item.hintsFor?.(value) ?? []));
    else if (item instanceof Term || item instanceof Choice) {
      const { literals, view } = hintFor(item, value);
      (variables.has(item) ? own : views.has(view >> 1) ? scaled : derived).push(...literals);
    } else if (isObject(value) && !ArrayBuffer.isView(item)) {
      // The command prints a Map as a list of pairs.
      const isPairs = item instanceof Map && Array.isArray(value) && value.every(Array.isArray);
      const find = finderIn(isPairs ? new Map(value as [unknown, unknown][]) : value);
      for (const [key, member] of entriesOf(item)) visit(member, find(key, member));
    }
  };
  const values = new Map(Object.entries(earlier.named ?? {}));
  for (const [name, { unknown }] of named) visit(unknown, values.get(name) ?? undefined);
  visit(shape, earlier.answer);
  return [...own, ...scaled, ...derived];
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

const NO_HINT = { literals: [], view: 0 };

/** `view` is what they speak of. There are none if it cannot have the value, or is no single variable. */
function hintFor(unknown: Unknown, value: unknown): { literals: Literal[]; view: number } {
  if (unknown instanceof Rule) {
    if (typeof value !== "boolean" && value !== 0 && value !== 1) return NO_HINT;
    const literal = literalOf(unknown.node);
    return { literals: [value ? literal : not(literal)], view: literal.view };
  }
  const { node, unit, scope } = termIn(unknown);
  const { terms, constant } = flatOf(ANSWER, node);
  if (terms.length !== 1) return NO_HINT;
  let code = typeof value === "number" ? Math.round(value * unit) : NaN;
  if (unknown instanceof Choice) {
    const { values } = unknown;
    const same = values.includes(value) ? value : byUniqueKey(values, labelOf).get(labelOf(value)!);
    code = scope.codes.get(same) ?? NaN;
  }
  const operand = { view: terms[0].view, offset: 0 };
  const own = (code - constant) / terms[0].weight;
  const { network } = scope.encoding;
  if (!Number.isInteger(own) || !network.has(operand, own)) return NO_HINT;
  const literal = network.knownEquals(operand, own);
  const literals = literal ? [literal] : [atLeast(operand, own), atMost(operand, own)];
  return { literals, view: operand.view };
}
