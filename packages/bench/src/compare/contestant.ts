import { estimate } from "../shared/statistics.ts";
import { difference, isFinished } from "./cross-check.ts";
import { ContestantProcess, Failure } from "./process.ts";
import type { Task } from "./protocol.ts";
import { defaultRepeats, LONG_MS } from "./repeats.ts";
import type { CompareOptions, Row } from "./types.ts";

/** A larger process is not kept waiting between its turns, where it would crowd the others. */
const MOST_IDLE_BYTES = 300 * 2 ** 20;

/** One row in the making: a checked run, and then a timing at each turn until it has enough. */
export class Contestant {
  readonly task: Task;
  /** Unset until the first turn has ended. */
  row: Omit<Row, "input"> | undefined;
  isDone = false;
  readonly #options: CompareOptions;
  readonly #timings: number[] = [];
  #isSampled = false;
  #process: ContestantProcess | undefined;

  constructor(task: Task, options: CompareOptions) {
    this.task = task;
    this.#options = options;
  }

  /** Gives `false` if the turn was interrupted. */
  async takeTurn(): Promise<boolean> {
    try {
      if (!this.#process) {
        this.#process = new ContestantProcess(this.task, this.#options.signal);
        await this.#process.order("load", this.task);
      }
      if (this.row) await this.#time(this.#process, this.row);
      else await this.#answer(this.#process);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.status === "aborted") return false;
      const reason = this.row ? `when run again: ${error.message}` : error.message;
      this.row = { strategy: this.task.strategy, status: error.status, reason };
      this.isDone = true;
    }
    if (this.isDone || (this.row?.peakBytes ?? 0) > MOST_IDLE_BYTES) await this.rest();
    return true;
  }

  async rest(): Promise<void> {
    await this.#process?.end();
    this.#process = undefined;
  }

  async #answer(process: ContestantProcess): Promise<void> {
    const answer = await process.order("answer");
    this.row = { strategy: this.task.strategy, ...answer };
    if (answer.ms >= LONG_MS) this.#timings.push(answer.ms);
    this.isDone = !isFinished(answer) || this.#options.repeats === 1;
  }

  async #time(process: ContestantProcess, row: Omit<Row, "input">): Promise<void> {
    const { ms, isSampled, verdict } = await process.order("time");
    // Single runs of a contestant that turns out to be quick were cold, or held up.
    if (isSampled && !this.#isSampled) this.#timings.length = 0;
    this.#isSampled ||= isSampled;
    this.#timings.push(ms);
    ({ value: row.ms, margin: row.margin } = estimate(this.#timings));
    const changed = isFinished(verdict) ? difference(verdict, row) : undefined;
    if (changed)
      row.disagreement = `run again, it gave ${changed[0]}, after ${changed[1]} at first`;
    this.isDone =
      changed !== undefined ||
      this.#timings.length >= (this.#options.repeats ?? defaultRepeats(row.ms));
  }
}
