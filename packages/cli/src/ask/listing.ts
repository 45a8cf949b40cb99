import type { Found } from "backtrail";
import { print } from "../output/streams.ts";
import { jsonLine, listText } from "./answers.ts";
import type { Job } from "./job.ts";

/** A plugin's `text` sees many solutions at once, so that it can align or draw them together. */
const TEXT_BATCH = { size: 100_000, ms: 1000 };
const JSON_BATCH = { size: 1000, ms: 100 };

/** Prints the solutions of `all` in batches, as they are found. */
export class Listing {
  readonly #job: Job;
  readonly #input: unknown;
  readonly #due: { size: number; ms: number };
  #batch: Found<unknown>[] = [];
  #printed = 0;
  #flushedAt = Date.now();

  constructor(job: Job, input: unknown) {
    this.#job = job;
    this.#input = input;
    this.#due = job.options.json ? JSON_BATCH : TEXT_BATCH;
  }

  add(found: Found<unknown>): void {
    if (this.#batch.push(found) >= this.#due.size) this.flush();
    else this.flushIfDue();
  }

  flushIfDue(): void {
    if (Date.now() - this.#flushedAt >= this.#due.ms) this.flush();
  }

  flush(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    print(this.#job.options.json ? jsonLines(batch) : this.#text(batch));
    this.#printed += batch.length;
    this.#flushedAt = Date.now();
  }

  #text(batch: Found<unknown>[]): string {
    const text = listText(this.#job.plugin, batch, this.#input, this.#printed + 1);
    const isInParagraphs = text.includes("\n\n") || (batch.length === 1 && text.includes("\n"));
    return this.#printed > 0 && isInParagraphs ? `\n${text}` : text;
  }
}

function jsonLines(batch: Found<unknown>[]): string {
  return batch.map(({ answer, cost }) => jsonLine({ answer, cost })).join("\n");
}
