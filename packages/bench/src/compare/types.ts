import type { Limit, Question, RunResult } from "backtrail";

/** One input of a comparison. */
export interface Instance {
  /** What the plugin's schema accepts. */
  input: unknown;
  /** Default: the start of the input's JSON. */
  name?: string;
  /** For the plot of time against size. Default: the input if it is a number, else how many values it holds. */
  size?: number;
  /** The known optimum, which every row is checked against. */
  optimum?: number | "infeasible";
  /** How far the true optimum may lie from a rounded `optimum`. Default: 0. */
  tolerance?: number;
}

export interface CompareOptions {
  /** Default: the plugin's own question. */
  question?: Question;
  /** Strategies and methods by name, `auto` too, or a strategy by its file's path or `file:` URL. Default: all but `auto`. */
  strategies?: readonly string[];
  /** For each run. `ms` is 5,000 by default. */
  limit?: Limit;
  /** How many solutions `best` and `sample` give. Default: 1. */
  n?: number;
  seed?: number;
  /** How often each finished row is timed. Default: 7, 5 or 3, as its runs get longer. */
  repeats?: number;
  /** A file written by `saveBaseline`, to hold each row against. */
  baseline?: string;
  /** Ends the comparison, which then holds the rows that were done. */
  signal?: { readonly aborted: boolean };
  /** Called before each run or timing. Round 0 is the run that is checked. */
  onProgress?(progress: {
    input: string;
    inputIndex: number;
    strategy: string;
    round: number;
  }): void;
}

/** The best cost and the bound at one moment of a run. */
export interface Moment {
  ms: number;
  cost?: number;
  bound?: number;
}

/** One strategy or method on one input. */
export interface Row {
  /** The `name` of one of the comparison's inputs. */
  input: string;
  strategy: string;
  /** Besides those of `run`: `skipped` does not apply, `error` threw or crashed, and `killed` overran a limit. */
  status: RunResult["status"] | "skipped" | "error" | "killed";
  reason?: string;
  cost?: number;
  /** For `best`: the cost of each solution. */
  costs?: number[];
  bound?: number;
  count?: bigint;
  atLeast?: bigint;
  /** The time of one run. */
  ms?: number;
  /** Half the width of the 95% confidence interval of `ms`, as a share of it. */
  margin?: number;
  /** From 1: the rows that finished and agree by time, then stopped ones by their cost. Tied rows share a rank. */
  rank?: number;
  /** `ms` over that of the fastest row, for one that finished. */
  ratio?: number;
  tied?: boolean;
  nodes?: number;
  nodesPerSecond?: number;
  /** The most that the row's process held during its first run, Node itself included. */
  peakBytes?: number;
  /** How the row contradicts another row, the known optimum, the baseline or itself. */
  disagreement?: string;
  history?: Moment[];
  /** The same row in the saved baseline. */
  baseline?: Pick<Row, "status" | "cost" | "count" | "ms" | "margin" | "nodes">;
}

export interface Comparison {
  plugin: string;
  question: Question;
  machine: string;
  limit: Limit;
  /** `fingerprint` is a hash of the input and of what was asked about it. */
  inputs: { name: string; size: number; fingerprint: string; optimum?: number | "infeasible" }[];
  /** By input, and then from the best row down. */
  rows: Row[];
  /** No row is an error, and none disagrees. */
  ok: boolean;
  /** The signal ended it early. */
  aborted: boolean;
}
