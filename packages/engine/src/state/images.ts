// An image is what a state's objects held at one moment, written into a list. Unlike the log, it
// can be loaded at any other. It follows the state's fields there, and has the later objects that
// change, then the first ones: a small one as its number of parts and those, a large one as a list
// that images share.
import { isObject } from "./containers.ts";
import { MOVE_FIELD, type Journal } from "./journal.ts";
import { ARRAY, type Kind, type Parts } from "./kinds.ts";
import { VALUE_BYTES } from "./size.ts";
import type { Watch } from "./watch.ts";

const MOST_INLINE_PARTS = 8;
const SLOT_BYTES = 12;

type Later = [object: object, field: string, kind: Kind, parts: Parts];

/** Adds the image of a state that is committed to the list, and gives an estimate of the memory that this takes. */
export function writeImage(journal: Journal, list: unknown[]): number {
  const { first, laterMutable } = journal.watches;
  const { length } = list;
  journal.scanInFull();
  const later =
    laterMutable.length > 0 ? stillHeld(journal, list.slice(-journal.fields.length)) : undefined;
  list.push(
    later?.map((watch): Later => [watch.object, watch.field, watch.kind, shared(journal, watch)]),
  );
  for (let index = 0; index < first.length; index++) {
    const { parts, kind } = first[index];
    if (parts.length > MOST_INLINE_PARTS || (kind === ARRAY && parts.includes(undefined)))
      list.push(shared(journal, first[index]));
    else {
      list.push(parts.length);
      for (let at = 0; at < parts.length; at++) list.push(parts[at]);
    }
  }
  return journal.bytesSinceBase + (list.length - length + journal.fields.length) * SLOT_BYTES;
}

/** The state is to be saved after, at depth 0. With no list, it held no object yet. */
export function loadImage(
  journal: Journal,
  list: readonly unknown[] | undefined,
  at: number,
): void {
  const { watches } = journal;
  const { first, later } = watches;
  if (journal.isDirty) journal.scan();
  if (later.length > 0) journal.dropLater(0);
  const changing = list?.[at++] as Later[] | undefined;
  for (let index = 0; index < first.length; index++) {
    const held = list![at++];
    if (typeof held !== "number") {
      overwrite(journal, first[index], held as Parts);
      continue;
    }
    if (!patch(first[index], list!, at, at + held))
      overwrite(journal, first[index], list!.slice(at, at + held));
    at += held;
  }
  changing?.forEach(([object, field, kind, parts]) => {
    const watch = watches.watch(object, field, later);
    // It has gained a property that its kind does not see.
    if (watch.kind !== kind) journal.distrustKind(watch);
    overwrite(journal, watch, parts);
  });
  for (let index = 0; index < first.length; index++) {
    if (first[index].holdsNewcomers) watches.adoptChildren(first[index], later);
  }
  if (later.length > 0) watches.adoptBelow(later, 0);
  journal.rebase();
}

function shared({ log }: Journal, watch: Watch): Parts {
  if (!watch.image) log.bytes += watch.parts.length * VALUE_BYTES;
  return (watch.image ??= watch.parts.slice());
}

/** Writes the values that differ. False where more than values do. */
function patch(watch: Watch, list: readonly unknown[], from: number, to: number): boolean {
  const { object, kind, parts } = watch;
  if (parts.length !== to - from || watch.isBorrowed) return false;
  for (let index = 0; index < parts.length; index++) {
    const part = list[from + index];
    if (Object.is(part, parts[index])) continue;
    if (kind.stride === 0 || (kind.stride === 2 && index % 2 === 0)) return false;
    watch.invalidate();
    parts[index] = part;
    kind.write(object, parts, index);
  }
  return true;
}

function overwrite({ log }: Journal, watch: Watch, parts: Parts): void {
  if (watch.image === parts) return;
  if (!watch.kind.matches(watch.object, parts)) {
    watch.invalidate();
    log.hasBorrowed ||= watch.isBorrowed;
    watch.kind.refill(watch.object, parts);
    watch.parts = parts.slice();
  }
  watch.image = parts;
}

/** The later objects that change, of those that the state has not let go of. */
function stillHeld({ watches }: Journal, fields: readonly unknown[]): Watch[] {
  const held = new Set<Watch>();
  const hold = (value: unknown): void => {
    const watch = isObject(value) ? watches.byObject.get(value) : undefined;
    if (watch) held.add(watch);
  };
  fields.forEach(hold);
  for (const watch of held) watch.parts.forEach(hold);
  return watches.laterMutable.filter((watch) => held.has(watch) || watch.field === MOVE_FIELD);
}
