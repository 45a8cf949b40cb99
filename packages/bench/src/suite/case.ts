// Each file in cases/ default-exports a `Case[]`. The runner imports every file to list its cases,
// so work belongs in `setup` or `measure`. A wrong answer is a throw; a slow one is a missed target.
import type { Plugin, RunResult } from "backtrail";

/** `tiny` checks the answer in milliseconds; `quick` takes about 3 s a case; `full` is the target's own size. */
export type Size = "tiny" | "quick" | "full";

export interface Context {
  size: Size;
  /** The value for this run's size. */
  pick<Value>(tiny: Value, quick: Value, full: Value): Value;
  /** The repository, for bin/backtrail.js and for plugin files. */
  root: string;
  /** The folder given with `--data`. */
  data: string | undefined;
}

interface Common {
  /** Unique, as "topic: what is measured". Filters match any part of it. */
  name: string;
  /** Why the case cannot run here, if it cannot. */
  skip?(context: Context): string | undefined;
}

/** Two ways to the same answer. Each is called many times, and may return a promise. */
export interface Pair {
  subject(): unknown;
  baseline(): unknown;
  /** Both answers must deep-equal each other, and this if it is given. 92n equals 92. */
  expected?: unknown;
  /** What ran, such as "13 queens". */
  note?: string;
  close?(): void | Promise<void>;
}

export interface RatioCase extends Common {
  kind: "ratio";
  /** What the subject is held against, such as "hand-written recursion". */
  against: string;
  /** `atMost` times the baseline's time, or `atLeast` times as fast. Without one, the ratio is only reported. */
  target?: { atMost: number } | { atLeast: number };
  /** Default: "cpu", which counts every thread of the process and no child process. */
  clock?: "cpu" | "wall";
  /** The geometric mean that it counts toward: of the engine on flat state, or on plain objects. */
  mean?: "flat" | "plain";
  /** Not timed. */
  setup(context: Context): Pair | Promise<Pair>;
}

export interface Figure {
  value: number;
  note?: string;
  /** Further targets that the same run missed, in words. */
  shortfalls?: string[];
}

export interface FigureCase extends Common {
  kind: "figure";
  /** Such as "bytes a state" or "kB". */
  unit: string;
  target?: { atMost: number } | { atLeast: number };
  /** Throws on a wrong answer. `globalThis.gc` is there. */
  measure(context: Context): Figure | Promise<Figure>;
}

/**
 * Solves what an optima.tsv lists, and counts the proofs by subfolder. A false `optimal`, a cost
 * beyond the optimum or a bound that cuts it off is a wrong answer.
 */
export interface DataCase extends Common {
  kind: "data";
  plugin(): Promise<{ default: Plugin }>;
  /** The folder that holds optima.tsv, inside the data folder. */
  folder: string;
  /** The file of many instances, where optima.tsv lists them by `id`. */
  file?: string;
  /** Which rows of optima.tsv to run. Default: all. */
  filter?(name: string): boolean;
  /** The time limit of each instance. */
  seconds: number;
  strategy?: string;
  /** How many must be proved optimal or, with `goal: "reached"`, have the optimum's cost. */
  target?: { atLeast: number } | "all";
  goal?: "proved" | "reached";
  /** A further column of optima.tsv, with a rival's costs, to report beside ours. */
  beside?: string;
  /** A further condition on each instance: returns how it was missed. */
  miss?(result: RunResult, optimum: number, name: string): string | undefined;
}

export type Case = RatioCase | FigureCase | DataCase;
