import { changedArgument, KeyWriter } from "./key-writer.ts";
import { EMPTY, type Owner, PENDING, Table } from "./table.ts";

/** Id 0 heads the ring of values, from the latest used to the least lately used. */
const HEAD = 0;
const UNLINKED = -1;
const ENTRY_BYTES = 96;
const PIECE = 4096;

type Key = number | string;

/** Keeps at most `maxSize` values. Unfinished calls and pinned values are out of the ring, and never evicted. */
export class BoundedTable extends Table {
  private readonly writer = new KeyWriter(this.owner.limits, true);
  private readonly ids = new Map<Key, number>();
  private readonly keys: Key[] = [0];
  private readonly older = [HEAD];
  private readonly newer = [HEAD];
  private readonly free: number[] = [];
  /** The calls that had no value when last seen, innermost last. */
  private readonly begun: number[] = [];
  private room: number;

  constructor(owner: Owner, maxSize: number) {
    super(owner);
    this.room = maxSize;
  }

  find(args: unknown[]): number {
    const key = this.keyOf(args);
    this.settle();
    const id = this.ids.get(key) ?? this.add(key);
    const wasLinked = this.unlink(id);
    if (this.codes[id] === EMPTY) this.begun.push(id);
    else if (wasLinked) this.link(id);
    return id;
  }

  argumentsOf(id: number, given: unknown[] = []): unknown[] {
    if (this.ids.get(this.keyOf(given)) === id) return given;
    throw changedArgument(given);
  }

  /** Takes in the calls that have ended. */
  settle(): void {
    const { begun } = this;
    while (begun.length > 0 && this.codes[begun[begun.length - 1]] !== PENDING)
      this.keep(begun.pop()!);
  }

  override pin(id: number): () => void {
    this.settle();
    this.unlink(id);
    return () => this.keep(id);
  }

  private keep(id: number): void {
    if (this.codes[id] === EMPTY) return this.remove(id);
    this.link(id);
    if (this.room < 0) this.remove(this.newer[HEAD]);
  }

  private keyOf(args: unknown[]): Key {
    const values = this.owner.keyOf(args);
    if (values.length === 1 && typeof values[0] === "number") return values[0];
    const end = this.writer.writeKey(values, 0);
    const { words } = this.writer;
    let text = "";
    if (end > 8) {
      const halves = new Uint16Array(words.buffer, 0, end * 2);
      for (let at = 0; at < halves.length; at += PIECE)
        text += Reflect.apply(
          String.fromCharCode,
          undefined,
          halves.subarray(at, at + PIECE),
        ) as string;
    } else
      for (let at = 0; at < end; at++) text += String.fromCharCode(words[at], words[at] >>> 16);
    return text;
  }

  private add(key: Key): number {
    const { keys, codes } = this;
    if (keys.length >= codes.length)
      this.codes = this.longer(codes, Math.max(32, codes.length * 2));
    this.owner.limits.keep(bytesOf(key));
    const id = this.free.pop() ?? keys.length;
    keys[id] = key;
    this.older[id] = this.newer[id] = UNLINKED;
    this.ids.set(key, id);
    return id;
  }

  private remove(id: number): void {
    const { limits } = this.owner;
    if (this.codes[id] !== EMPTY) {
      limits.states--;
      // The clock is read after so many new values, however few are held.
      limits.nextPoll--;
    }
    limits.bytes -= bytesOf(this.keys[id]);
    this.unlink(id);
    this.erase(id);
    this.ids.delete(this.keys[id]);
    this.keys[id] = 0;
    this.free.push(id);
  }

  private link(id: number): void {
    const { older, newer } = this;
    older[id] = older[HEAD];
    newer[id] = HEAD;
    older[HEAD] = newer[older[id]] = id;
    this.room--;
  }

  private unlink(id: number): boolean {
    const { older, newer } = this;
    if (older[id] === UNLINKED) return false;
    newer[older[id]] = newer[id];
    older[newer[id]] = older[id];
    older[id] = UNLINKED;
    this.room++;
    return true;
  }
}

function bytesOf(key: Key): number {
  return ENTRY_BYTES + (typeof key === "string" ? key.length * 2 : 0);
}
