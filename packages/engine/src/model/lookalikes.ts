import { childrenOf, contentsOf } from "../values/contents.ts";
import { isEqual } from "../values/equal.ts";
import { isObject, isSame } from "../values/objects.ts";

/** It reads a move, and the objects in it. */
const DEPTH = 2;
/** An object counts for less than the very one, and for a little less again if it stands for another. */
const [COPY, TAKEN] = [0.9, 0.899_999];

const partsOf = (object: object): unknown[] => childrenOf(contentsOf(object));

/**
 * Finds a solution's moves, in turn, among those on offer. Equality will not do for a move that holds
 * an object which the search changes, such as a machine and its load: its copy shows another moment.
 */
export class Lookalikes {
  /** For each object in the moves so far, the one that it was taken for. */
  private readonly originals = new Map<object, unknown>();
  private readonly taken = new Set<unknown>();

  /** Where the move is, or for an object the one that is most like it. */
  indexOf(offered: readonly unknown[], move: unknown): number {
    const exact = offered.indexOf(move);
    if (exact >= 0 || !isObject(move)) return exact;
    const scores = offered.map((own) => this.likeness(own, move, DEPTH));
    const most = scores.reduce((one, other) => Math.max(one, other), 0);
    const equal = offered.findIndex((own, at) => scores[at] === most && isEqual(own, move));
    const index = equal >= 0 ? equal : scores.indexOf(most);
    this.pair(offered[index], move, DEPTH);
    return index;
  }

  /** From 0 to 1. */
  private likeness(own: unknown, copy: unknown, depth: number): number {
    if (!isObject(own) || !isObject(copy)) return Number(isSame(own, copy));
    if (own === copy || own === this.originals.get(copy)) return 1;
    if (depth === 0) return 0;
    const [parts, copies] = [partsOf(own), partsOf(copy)];
    let sum = 1;
    for (let at = 0; at < Math.min(parts.length, copies.length); at++)
      sum += this.likeness(parts[at], copies[at], depth - 1);
    const share = sum / (1 + Math.max(parts.length, copies.length));
    return share * (this.taken.has(own) ? TAKEN : COPY);
  }

  private pair(own: unknown, copy: unknown, depth: number): void {
    if (!isObject(own) || !isObject(copy) || this.originals.has(copy)) return;
    this.originals.set(copy, own);
    this.taken.add(own);
    const copies = depth > 1 ? partsOf(copy) : [];
    if (copies.length > 0)
      partsOf(own).forEach((part, at) => this.pair(part, copies[at], depth - 1));
  }
}
