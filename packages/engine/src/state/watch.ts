import { ProblemError } from "../contract/errors.ts";
import type { Contents } from "../values/contents.ts";
import { isImmutable } from "./frozen.ts";

/** One object that the state or a move has led to. */
export class Watch {
  readonly object: object;
  /** The state's field by which it was first reached. Undefined if that was by a move. */
  readonly field: string | undefined;
  /** What it held when the search met it, and what it holds in the state that was last saved. */
  original: Contents;
  contents: Contents;
  /** Its place in the journal's list. */
  index = -1;
  readonly isImmutable: boolean;
  readonly isGiven: boolean;
  /** Whether it is sure that nothing but this search holds it. */
  isOwn = false;

  constructor(object: object, field: string | undefined, original: Contents, isGiven: boolean) {
    this.object = object;
    this.field = field;
    this.isGiven = isGiven;
    this.original = this.contents = original;
    this.isImmutable = isImmutable(object, original);
  }
}

export function placeOf(field: string | undefined): string {
  return field === undefined ? "a move" : field ? `the state's field "${field}"` : "the state";
}

export function cannotRestore({ field }: Watch, cause: unknown): ProblemError {
  return new ProblemError(
    `an object in ${placeOf(field)} was frozen or sealed in place, so it cannot be restored; ` +
      "freeze a copy instead",
    { cause },
  );
}

export function hiddenProperty({ field }: Watch): ProblemError {
  return new ProblemError(
    `an object in ${placeOf(field)} gained a symbol, a getter or a property that is not ` +
      "enumerable, too late to be restored; give it that property from the start",
  );
}
