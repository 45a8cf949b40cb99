import { byPairs, byRounding } from "./branching.ts";
import type { Context, Relaxation } from "./relax.ts";
import { Tree } from "./tree.ts";

/** A part of the search, taken a subproblem at a time. */
export interface Task {
  /** What it has taken, in about the time of one simplex iteration. */
  readonly work: number;
  /** None of the plans that it answers for costs less, unless it also reaches the cutoff. */
  readonly bound: number;
  /** About what it holds. */
  readonly bytes: number;
  readonly finished: boolean;
  step(): void;
}

/** The work that dives have to themselves, for each length. After it they get one part to the proof's four. */
const FIRST_DIVE = 20;
const PROOF_SHARE = 4;

/** The search below a solved subproblem: one tree looks for plans, and another for the proof. */
export class Packing implements Task {
  readonly #dives: Tree;
  readonly #proof: Tree;
  /** Most orders end with the first dive, so that has a start. */
  readonly #start: number;

  constructor(context: Context, root: Relaxation) {
    this.#dives = new Tree(context, root, byRounding);
    this.#proof = new Tree(context, root, byPairs());
    this.#start = FIRST_DIVE * context.job.sizes.length;
  }

  get work(): number {
    return this.#dives.work + this.#proof.work;
  }

  get bound(): number {
    return this.#proof.bound;
  }

  get bytes(): number {
    return this.#dives.bytes + this.#proof.bytes;
  }

  get finished(): boolean {
    return this.#proof.finished;
  }

  step(): void {
    const diving =
      !this.#dives.finished && this.#dives.work <= this.#start + this.#proof.work / PROOF_SHARE;
    (diving ? this.#dives : this.#proof).step();
  }
}
