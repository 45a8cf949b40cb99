import type { Plugin } from "../contract/plugin.ts";
import { Random } from "../support/random.ts";
import type { CheckOptions } from "./contract.ts";
import { Findings } from "./findings.ts";

const DEFAULT_NODES = 20_000;
const DEFAULT_MS = 30_000;

export interface Allowance {
  nodes: number;
  ms: number;
}

/** One call of `check`: its subject, its budget and what it has found. */
export class Session {
  readonly findings = new Findings();
  readonly plugin: Plugin;
  readonly random: Random;
  readonly options: CheckOptions;
  private readonly deadline: number;

  constructor(plugin: Plugin, options: CheckOptions) {
    this.plugin = plugin;
    this.options = options;
    this.random = new Random(options.seed ?? 0);
    this.deadline = performance.now() + (options.limit?.ms ?? DEFAULT_MS);
  }

  /** An equal part, of so many, of what is left. */
  share(parts: number): Allowance {
    const { limit, signal } = this.options;
    const left = signal?.aborted ? 0 : Math.max(0, this.deadline - performance.now());
    return { nodes: limit?.nodes ?? DEFAULT_NODES, ms: left / parts };
  }
}
