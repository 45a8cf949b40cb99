import type { Found, RunResult } from "backtrail";
import { problemFor } from "#engine";
import { print } from "../output/streams.ts";
import { jsonLine, listText } from "./answers.ts";
import type { Job } from "./job.ts";

/**
 * A plugin's `text` sees many solutions at once, so that it can align or draw them together. A
 * trickle is shown after `ms`, and a flood after `floodMs`. Both must have passed in CPU time too,
 * so that a busy machine does not cut a short list in two.
 */
const TEXT_BATCH = { size: 100_000, ms: 1000, floodMs: 5000 };
const JSON_BATCH = { size: 1000, ms: 100, floodMs: 100 };
const FLOOD_SIZE = 1000;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Prints solutions in batches, as they are found. */
export class Listing {
  readonly #job: Job;
  readonly #input: unknown;
  readonly #result: RunResult | undefined;
  readonly #due: typeof TEXT_BATCH;
  #batch: Found<unknown>[] = [];
  #printed = 0;
  #flushedAt = Date.now();
  #cpuAtFlush = cpuMs();

  /** `result` is for the solutions of a run that has ended. */
  constructor(job: Job, input: unknown, result?: RunResult) {
    const problem = problemFor(job.plugin.problem, input);
    this.#job =
      problem === job.plugin.problem ? job : { ...job, plugin: { ...job.plugin, problem } };
    this.#input = input;
    this.#result = result;
    this.#due = job.options.json ? JSON_BATCH : TEXT_BATCH;
  }

  add(found: Found<unknown>): void {
    if (this.#batch.push(found) >= this.#due.size) this.flush();
    else this.flushIfDue();
  }

  flushIfDue(): void {
    const wait = this.#batch.length < FLOOD_SIZE ? this.#due.ms : this.#due.floodMs;
    if (Date.now() - this.#flushedAt < wait) return;
    if (this.#job.options.json || cpuMs() - this.#cpuAtFlush >= wait) this.flush();
  }

  flush(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    print(this.#job.options.json ? jsonLines(batch) : this.#text(batch));
    this.#printed += batch.length;
    this.#flushedAt = Date.now();
    this.#cpuAtFlush = cpuMs();
  }

  #text(batch: Found<unknown>[]): string {
    const text = listText(this.#job.plugin, batch, this.#input, this.#printed + 1, this.#result);
    const isInParagraphs = text.includes("\n\n") || (batch.length === 1 && text.includes("\n"));
    return this.#printed > 0 && isInParagraphs ? `\n${text}` : text;
  }
}

function jsonLines(batch: Found<unknown>[]): string {
  return batch.map(({ answer, cost }) => jsonLine({ answer, cost })).join("\n");
}
