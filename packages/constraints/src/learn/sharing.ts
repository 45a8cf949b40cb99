import type { Thread } from "backtrail";
import type { Literal } from "../core/literal.ts";
import { type Costs, isBelow } from "./costs.ts";
import type { Learner } from "./learner.ts";

/** Only clauses this good and this short are worth the others' time. */
const [MOST_GLUE, MOST_LITERALS] = [8, 40];
/** Between two exchanges there is so much work, and so much more for each view. */
const [SPACING, SPACING_A_VIEW] = [100_000, 4];
/** The fields of a message. Each clause is its glue, how many numbers follow, and its literals as pairs. */
const [FINGERPRINT, BAR, CLAUSES] = [0, 1, 2];

/**
 * Passes clauses and bounds between the threads of a portfolio. Each holds only for the solutions
 * below its sender's bar, so it waits until this thread's bar is as low: no proof then rests on a
 * solution that the run might yet lose.
 */
export class Sharing {
  private readonly thread: Thread;
  private readonly learner: Learner;
  /** Every thread runs the model's function for itself, and one that draws lots would build another network. */
  private readonly fingerprint: number;
  /** The bounds that the others have. */
  private readonly told: Int32Array;
  private readonly unsent: number[] = [];
  private readonly waiting: ArrayLike<number>[] = [];
  private dueAt = 0;

  constructor(thread: Thread, learner: Learner, fingerprint: number) {
    this.thread = thread;
    this.learner = learner;
    this.fingerprint = fingerprint;
    this.told = learner.store.root.slice();
    learner.onLearnt = ({ items, size }, glue): void => {
      if (glue <= MOST_GLUE && size <= 2 * MOST_LITERALS)
        this.unsent.push(glue, size, ...items.subarray(0, size));
    };
  }

  /** Between two dives. */
  exchange(bar: Costs): void {
    const { thread, learner, fingerprint, told, unsent, waiting } = this;
    const { solver, store } = learner;
    if (solver.work < this.dueAt) return;
    this.dueAt = solver.work + SPACING + SPACING_A_VIEW * told.length;
    for (let view = 0; view < told.length; view++)
      if (store.root[view] > told[view]) unsent.push(0, 2, view, (told[view] = store.root[view]));
    if (unsent.length > 0) thread.send([fingerprint, bar[0]].concat(unsent.splice(0)));
    for (const message of [...waiting.splice(0), ...thread.receive()]) {
      if (message[FINGERPRINT] !== fingerprint) continue;
      if (isBelow([message[BAR]], bar)) waiting.push(message);
      else this.take(message);
    }
  }

  private take(message: ArrayLike<number>): void {
    const { learner, told } = this;
    for (let at = CLAUSES; at < message.length;) {
      const [glue, end] = [message[at], at + 2 + message[at + 1]];
      const literals: Literal[] = [];
      for (at += 2; at < end; at += 2)
        literals.push({ view: message[at] | 0, bound: message[at + 1] | 0 });
      learner.require(literals, glue);
      const [{ view, bound }] = literals;
      if (literals.length === 1) told[view] = Math.max(told[view], bound);
    }
  }
}
