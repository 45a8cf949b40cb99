import type { Meter } from "../../support/meter.ts";
import { reachable } from "../../values/contents.ts";
import { Hasher, type Likeness } from "../../values/digest.ts";
import { isObject } from "../../values/objects.ts";

const ID_BYTES = 160;
const SMALL = 1 << 16;
/** The id that no move has. It stands for the root before the first move, and the goal after the last. */
export const END = 0;
/** Nothing that a result claims rests on these hashes, so they may overlook what is deep or rare. */
export const AT_A_GLANCE: Likeness = { depth: 6, order: "all" };

/** Whether a few moves come again and again, as values for slots do. */
export function repeats(ids: readonly number[]): boolean {
  return 2 * new Set(ids).size <= ids.length;
}

/**
 * Numbers the moves, so that "the same move" means something in another state. An object that lasts
 * counts by its identity, and one that `moves` makes anew each time counts by its contents, or by its traits.
 */
export class MoveIds {
  /** For each id, the move that last had it. */
  readonly moves: unknown[] = [undefined];
  /** For each id, whether that very move serves in any state, with no need to have it offered again. */
  readonly lasts: boolean[] = [false];
  /** The fields that say what a move chooses, where its others only follow from the state. */
  traits: readonly string[] | undefined;
  /** The moves on offer whose traits an earlier one has too. They count by all their contents. */
  private readonly twins = new Map<object, number>();
  private readonly small: number[] = [];
  private readonly scalars = new Map<unknown, number>();
  private readonly contents = new Map<number, number>();
  private readonly objects = new Map<object, number>();
  /** The objects that count by identity, each with its number. */
  private readonly known = new Map<object, number>();
  private readonly fingerprint = new Hasher({
    ...AT_A_GLANCE,
    identify: (object) => this.known.get(object),
  });
  private readonly meter: Meter;
  private data: unknown;
  private constantsPerId = 4;

  /** The objects within `data`, and within the first state's `values`, are there for the whole run. */
  constructor(values: unknown[], data: unknown, meter: Meter) {
    this.data = data;
    this.meter = meter;
    this.noteLasting(values);
  }

  get size(): number {
    return this.moves.length;
  }

  of(move: unknown): number {
    if (typeof move === "number" && move >>> 0 === move && move < SMALL) {
      while (this.small.length <= move) this.small.push(END);
      return (this.small[move] ||= this.add(move, true));
    }
    if (isObject(move)) {
      const known = this.twins.size > 0 ? this.twins.get(move) : undefined;
      return known ?? this.objects.get(move) ?? this.ofObject(move);
    }
    let id = this.scalars.get(move);
    if (id === undefined) this.scalars.set(move, (id = this.add(move, !Number.isNaN(move))));
    return id;
  }

  /** The id of a move that is on offer after another with the same traits, until `forgetTwins`. */
  ofTwin(move: unknown): number {
    if (this.traits && isObject(move) && !this.isKnown(move))
      this.twins.set(move, this.ofPrint(move));
    return this.of(move);
  }

  forgetTwins(): void {
    if (this.twins.size > 0) this.twins.clear();
  }

  /** For good, since one may be an object that `apply` made and goes on changing. True if there were any. */
  forgetConstants(): boolean {
    const { objects, known } = this;
    const { size } = objects;
    for (const move of objects.keys()) if (!known.has(move)) objects.delete(move);
    this.constantsPerId = 0;
    return objects.size < size;
  }

  /** Whether it counts by its identity. */
  isKnown(move: object): boolean {
    // Most problems have no such moves, and need not have their data read.
    if (this.data !== undefined) this.noteLasting([this.data]);
    this.data = undefined;
    return this.known.has(move);
  }

  print(move: object, fields: readonly string[]): number {
    return this.fingerprint.ofFields(move as Record<string, unknown>, fields);
  }

  private noteLasting(values: unknown[]): void {
    const { known } = this;
    for (const object of reachable(values).keys())
      if (!known.has(object)) known.set(object, known.size);
  }

  private ofObject(move: object): number {
    if (this.isKnown(move)) {
      this.objects.set(move, this.add(move, true));
      return this.size - 1;
    }
    const id = this.ofPrint(move, this.traits);
    // A constant of the model's own, most likely, which need not be read again.
    if (this.moves[id] === move && this.objects.size < this.constantsPerId * this.size)
      this.objects.set(move, id);
    this.moves[id] = move;
    return id;
  }

  private ofPrint(move: object, fields?: readonly string[]): number {
    const print = fields ? this.print(move, fields) : this.fingerprint.of(move);
    let id = this.contents.get(print);
    if (id === undefined) this.contents.set(print, (id = this.add(undefined, false)));
    return id;
  }

  private add(move: unknown, lasts: boolean): number {
    this.meter.take(ID_BYTES);
    this.lasts.push(lasts);
    return this.moves.push(move) - 1;
  }
}
