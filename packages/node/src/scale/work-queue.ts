import { WHOLE_TREE } from "#engine";
import type { Piece, Report, Solved } from "./protocol.ts";

/** A run at one moment: what has been found, and all of the tree that is still to be searched. */
export interface Snapshot {
  count: bigint;
  best: Solved | undefined;
  pending: Piece[];
}

export const START: Snapshot = { count: 0n, best: undefined, pending: [WHOLE_TREE] };

/** Invariant: each node of the tree is in `count`, or else in exactly one piece, waiting or lent. */
export class WorkQueue {
  count: bigint;
  best: Solved | undefined;
  /** Since this process took the run up. */
  nodes = 0;
  private readonly sign: number;
  private readonly waiting: Piece[];
  private readonly lent = new Map<number, Piece>();
  private loans = 0;

  constructor(sign: number, { count, best, pending }: Snapshot) {
    this.sign = sign;
    this.count = count;
    this.best = best;
    this.waiting = [...pending];
  }

  get waitingCount(): number {
    return this.waiting.length;
  }

  get lentCount(): number {
    return this.lent.size;
  }

  /** True once nothing that is left could change the result. */
  get isSettled(): boolean {
    return this.waiting.length + this.lent.size === 0 || (this.sign === 0 && !!this.best);
  }

  /** Hands out the piece that one depth-first search would come to first, since it is the most promising. */
  lend(): { loan: number; piece: Piece } | undefined {
    const { waiting } = this;
    if (waiting.length === 0) return undefined;
    const first = waiting.reduce((least, piece) => (precedes(piece, least) ? piece : least));
    waiting.splice(waiting.indexOf(first), 1);
    this.lent.set(++this.loans, first);
    return { loan: this.loans, piece: first };
  }

  /** Takes a piece back as it was last reported. Later reports on that loan are ignored. */
  recall(loan: number): void {
    const piece = this.lent.get(loan);
    if (piece) this.waiting.push(piece);
    this.lent.delete(loan);
  }

  recallAll(): void {
    for (const loan of this.lent.keys()) this.recall(loan);
  }

  /** False if the loan is closed, as it is for the second result of a job that ran twice. */
  record(loan: number, { count, nodes, best, kept, given }: Report): boolean {
    if (!this.lent.has(loan)) return false;
    if (kept) this.lent.set(loan, kept);
    else this.lent.delete(loan);
    this.waiting.push(...given);
    this.count += BigInt(count);
    this.nodes += nodes;
    if (best && this.lead(best.cost) > 0) this.best = best;
    return true;
  }

  /** By how much a solution of this cost would beat the best. */
  lead(cost: number): number {
    if (!this.best) return Infinity;
    return cost === this.best.cost ? 0 : this.sign * (this.best.cost - cost);
  }

  /** For a bound on the whole tree that came by another way than searching the pieces. */
  raiseBound(bound: number): void {
    const { sign, waiting } = this;
    waiting.forEach((piece, at) => {
      if (piece.bound === undefined || sign * bound > sign * piece.bound)
        waiting[at] = { ...piece, bound };
    });
  }

  /** For a proof that came by another way than searching each piece. */
  clear(): void {
    this.waiting.length = 0;
    this.lent.clear();
  }

  /** No solution is better than this. */
  bound(): number | undefined {
    const { sign, best } = this;
    const least = this.snapshot().pending.reduce(
      (lowest, { bound }) => Math.min(lowest, bound === undefined ? -Infinity : sign * bound),
      best ? sign * best.cost : Infinity,
    );
    return sign !== 0 && Number.isFinite(least) ? sign * least + 0 : undefined;
  }

  snapshot(): Snapshot {
    return {
      count: this.count,
      best: this.best,
      pending: [...this.lent.values(), ...this.waiting],
    };
  }
}

function precedes({ path }: Piece, { path: other }: Piece): boolean {
  const depth = path.findIndex((index, at) => index !== other[at]);
  return depth >= 0 && path[depth] < other[depth];
}
