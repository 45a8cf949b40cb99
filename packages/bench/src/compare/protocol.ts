import type { Limit, Question } from "backtrail";
import type { Row } from "./types.ts";

/** What a contestant's process is to run. */
export interface Task {
  source: string;
  raw: unknown;
  strategy: string;
  /** Where that strategy is, if it is the user's own. */
  strategyFile: string | undefined;
  question: Question;
  limit: Limit & { ms: number };
  n: number;
  seed: number | undefined;
}

export type Verdict = Pick<
  Row,
  "status" | "reason" | "cost" | "costs" | "bound" | "count" | "atLeast"
>;

/** Each order that a contestant's process takes, with its reply. */
export interface Orders {
  load(task: Task): Promise<void>;
  /** One run through `run`, so that its answers are verified. */
  answer(): Promise<Verdict & Pick<Row, "nodes" | "history"> & { ms: number; peakBytes: number }>;
  /** One timing: of a single run, or sampled from many. */
  time(): Promise<{ ms: number; isSampled: boolean; verdict: Verdict }>;
}

export type Reply = { value: unknown } | { error: string };

/** What a process writes to stderr when it ends itself for taking too much memory. */
export const OUT_OF_MEMORY = "the contestant ran out of memory";
