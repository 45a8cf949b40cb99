// What the caller gets of a live state. It shares the caller's own objects wherever they are unchanged.
import { allContentsOf, type Contents } from "../values/contents.ts";
import { copied, type Choice } from "../values/copy.ts";
import { isObject } from "../values/objects.ts";
import { isOpaque } from "../values/opaque.ts";
import { isConstant } from "./frozen.ts";
import { ASIDE, Journal } from "./journal.ts";
import type { State } from "./layout.ts";
import type { Live } from "./live.ts";
import type { Loan } from "./loans.ts";
import type { TypedArray } from "./packing.ts";
import { differs, givenOf } from "./source.ts";
import type { Watch } from "./watch.ts";

function copyOfFields({ state, layout }: Live): State {
  const copy = { ...state };
  for (const field of layout.typed) copy[field] = (state[field] as TypedArray).slice();
  return copy;
}

/** A state that no search changes, and that may be changed at will but for the caller's own objects. */
export function copyOfState(live: Live): State {
  const { state, layout, source } = live;
  if (!layout.holdsObject(state)) return copyOfFields(live);
  const given = givenOf(source);
  const mayDiffer = !layout.isPure && (!live.watches || live.changes().length > 0);
  return copied([state], (object) => {
    if (object === state) return true;
    if (isConstant(object) || isOpaque(object)) return false;
    const original = given.originals.get(object);
    return !original || (mayDiffer && (differs(source, object, original) || undefined));
  })[0];
}

/** The moves as they were offered, but with copies of the parts of the state that they point to. */
export function copyOfMoves(live: Live, path: unknown[]): unknown[] {
  return answerAt(live, path, undefined)[1];
}

/** What `answer` gives for the state, which it may change, and the moves that led there. */
export function answerAt(
  live: Live,
  path: unknown[],
  answer: ((state: State, moves: unknown[]) => unknown) | undefined,
): [answer: unknown, moves: unknown[]] {
  const { state, layout, source } = live;
  const isFlat = !live.journal && !layout.holdsObject(state) && (layout.isPure || !source.given);
  if (!answer && (isFlat || layout.isPure || !path.some(isObject))) return [path.slice(), path];
  if (isFlat) return [answer!(copyOfFields(live), path.slice()), path];

  const given = givenOf(source);
  const journal = live.watches ? live.journalOf() : new Journal(source, live, false);
  journal.save(ASIDE);
  const isLeftToUndo = !live.watches && !layout.isPure;
  const { byObject } = journal.watches;
  const isChanged = ({ object, original }: Loan): boolean => differs(source, object, original);
  // Of an object that `apply` brought in, only a change shows that it is no constant of the caller's.
  const isOwn = (watch: Watch): boolean =>
    live.first.own.has(watch.object) ||
    (watch.field !== undefined &&
      !given.has(watch.object) &&
      (isChanged(watch) || live.isAltered(watch.object)));
  // Under `undo` nothing says what will change.
  const mayChange = (watch: Watch): boolean =>
    isOwn(watch) ||
    (isLeftToUndo &&
      watch.field !== undefined &&
      !(watch.isImmutable || given.has(watch.object) || isOpaque(watch.object)));
  const parts =
    (isCopied: (watch: Watch) => boolean): Choice =>
    (object) => {
      if (live.covers(object)) return true;
      const watch = byObject.get(object);
      return isConstant(object) || given.has(object)
        ? false
        : (watch && isCopied(watch)) || undefined;
    };
  const changedParts: Choice = (object) => {
    if (isConstant(object)) return false;
    const watch = byObject.get(object);
    const original = (isLeftToUndo ? given.originals.get(object) : undefined) ?? watch?.original;
    const isCopied = live.covers(object) || (watch && mayChange(watch));
    return isCopied || (original && differs(source, object, original, true)) || undefined;
  };

  // Nothing changes before `answer` is called, so each object is read once, and a new journal has read its own.
  const known = new Map<object, Contents>();
  if (!live.watches)
    for (const { object, contents } of byObject.values()) known.set(object, contents);
  const read = (object: object): Contents =>
    known.get(object) ?? known.set(object, allContentsOf(object)).get(object)!;

  if (!live.watches)
    live.lent = journal.suspects().filter((watch) => !given.has(watch.object) && !mayChange(watch));
  const moves = path.some(isObject) ? copied(path, parts(mayChange), read) : path;
  if (!answer) return [moves.slice(), moves];
  // A copy of one of the caller's objects would not be `===` to it, so then `answer` works in place.
  const isInPlace = isLeftToUndo
    ? live.borrowed().some(isChanged)
    : journal.changed.some((watch) => !isOwn(watch) && isChanged(watch));
  const [copy, ...made] = isInPlace
    ? [copyOfFields(live), ...path]
    : copied([state, ...path], parts(isOwn), read);
  try {
    const result = answer(copy as State, made);
    const isShared = journal.commit() || isInPlace || isLeftToUndo;
    return [isShared ? copied([result], changedParts)[0] : result, moves];
  } finally {
    journal.restore(ASIDE);
  }
}
