import { ifUnlocked } from "./lock.ts";

const COST = 0;
const NODES_LEFT = 1;
const PATH_TOTAL = 2;
const WANTED = 0;
const STOPPING = 1;
const UNREAD = 2;
const PATH_LOCK = 3;
const PATH_LENGTH = 4;
const PATH = 5;
const MOST_PATH_MOVES = 1 << 16;
const UNLIMITED = 2n ** 62n;
const MOST_NODES_TAKEN = 4096n;

const float = new Float64Array(1);
const floatBits = new BigInt64Array(float.buffer);

/** The memory that a coordinator shares with its threads, which read it without leaving their search. */
export class Board {
  readonly buffer: SharedArrayBuffer;
  private readonly longs: BigInt64Array;
  private readonly words: Int32Array;

  constructor(buffer?: SharedArrayBuffer) {
    this.buffer = buffer ?? new SharedArrayBuffer(24 + 4 * (PATH + MOST_PATH_MOVES));
    this.longs = new BigInt64Array(this.buffer, 0, 3);
    this.words = new Int32Array(this.buffer, 24);
    if (buffer) return;
    this.cost = undefined;
    this.pathTotal = Infinity;
    this.allowNodes(Infinity);
  }

  /** The best cost. Only the coordinator writes it, so no cost is shared whose solution could be lost. */
  get cost(): number | undefined {
    floatBits[0] = Atomics.load(this.longs, COST);
    return Number.isNaN(float[0]) ? undefined : float[0];
  }

  set cost(cost: number | undefined) {
    float[0] = cost ?? NaN;
    Atomics.store(this.longs, COST, floatBits[0]);
  }

  /** The signed cost of the solution that a racer has posted. */
  get pathTotal(): number {
    floatBits[0] = Atomics.load(this.longs, PATH_TOTAL);
    return float[0];
  }

  private set pathTotal(total: number) {
    float[0] = total;
    Atomics.store(this.longs, PATH_TOTAL, floatBits[0]);
  }

  /** A solution as move indexes. It is only a help, so it may be lost. */
  postPath(path: readonly number[], total: number): void {
    if (path.length > MOST_PATH_MOVES) return;
    ifUnlocked(this.words, PATH_LOCK, () => {
      if (total >= this.pathTotal) return;
      this.words.set(path, PATH);
      this.words[PATH_LENGTH] = path.length;
      this.pathTotal = total;
    });
  }

  readPath(): Int32Array | undefined {
    return ifUnlocked(this.words, PATH_LOCK, () =>
      this.words.slice(PATH, PATH + this.words[PATH_LENGTH]),
    );
  }

  get isStopping(): boolean {
    return Atomics.load(this.words, STOPPING) === 1;
  }

  stop(): void {
    Atomics.store(this.words, STOPPING, 1);
    Atomics.notify(this.words, UNREAD);
  }

  /** How many pieces the busy threads should give up. */
  get wanted(): number {
    return Atomics.load(this.words, WANTED);
  }

  set wanted(pieces: number) {
    Atomics.store(this.words, WANTED, pieces);
  }

  noteGiven(): void {
    Atomics.sub(this.words, WANTED, 1);
  }

  allowNodes(nodes: number): void {
    Atomics.store(this.longs, NODES_LEFT, nodes < UNLIMITED ? BigInt(nodes) : UNLIMITED);
  }

  /** Takes a share of the node limit: 0 once it is spent. What is not used is to be given back. */
  takeNodes(): number {
    for (;;) {
      const left = Atomics.load(this.longs, NODES_LEFT);
      if (left === UNLIMITED) return Infinity;
      const share = left > MOST_NODES_TAKEN * 64n ? MOST_NODES_TAKEN : (left + 63n) / 64n;
      if (Atomics.compareExchange(this.longs, NODES_LEFT, left, left - share) === left) {
        return Number(share);
      }
    }
  }

  giveBackNodes(nodes: number): void {
    if (nodes > 0 && nodes < Infinity) Atomics.add(this.longs, NODES_LEFT, BigInt(nodes));
  }

  /** Counts the batches of solutions that the coordinator has not yet handed on. */
  noteUnread(change: 1 | -1): void {
    Atomics.add(this.words, UNREAD, change);
    if (change < 0) Atomics.notify(this.words, UNREAD);
  }

  /** Blocks, so that threads do not fill the memory with solutions faster than they are read. */
  waitForReader(mostUnread: number): void {
    for (;;) {
      const unread = Atomics.load(this.words, UNREAD);
      if (unread <= mostUnread || this.isStopping) return;
      Atomics.wait(this.words, UNREAD, unread, 50);
    }
  }
}
