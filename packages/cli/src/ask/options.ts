import { type Plugin, type Question, type RunOptions, UsageError } from "backtrail";
import type { Command } from "commander";
import { STRATEGIES } from "#engine";
import { createCommand } from "../arguments.ts";
import { findStrategies } from "../plugins.ts";
import {
  exactCount,
  finiteNumber,
  positiveNumber,
  share,
  threadCount,
  wholeNumber,
} from "../values.ts";
import { hasCosts } from "./answers.ts";

export interface AskOptions {
  strategy?: string;
  timeLimit?: number;
  nodeLimit?: number;
  memoryLimit?: number;
  gapLimit?: number;
  costLimit?: number;
  stallLimit?: number;
  solutionLimit?: number;
  seed?: number;
  atMost?: bigint;
  betterThan?: number;
  start?: string;
  shuffle?: boolean;
  n?: number;
  json?: boolean;
  svg?: string;
  csv?: string;
  threads?: number;
  portfolio?: boolean;
  checkpoint?: string;
  redis?: string;
}

export function askCommand(question: Question | undefined): Command {
  return createCommand(question ?? "", "<plugin | ./file.ts> [words… | FILE… | -]")
    .option(
      "--strategy <NAME>",
      `auto (default), ${STRATEGIES.join(", ")}, a plugin's own, or ./file.ts`,
    )
    .option("--time-limit <SECONDS>", "stop each instance after this long", positiveNumber)
    .option("--node-limit <N>", "stop each instance after this many nodes", wholeNumber(1))
    .option("--memory-limit <MB>", "what the search's tables may take", positiveNumber)
    .option("--gap-limit <SHARE>", "solve: stop once the cost is this near the bound, as 1%", share)
    .option(
      "--cost-limit <COST>",
      "solve: stop at a solution that is at least this good",
      finiteNumber,
    )
    .option(
      "--stall-limit <SECONDS>",
      "solve: stop after this long with no better solution",
      positiveNumber,
    )
    .option(
      "--solution-limit <N>",
      "solve: stop after this many improving solutions",
      wholeNumber(1),
    )
    .option(
      "--seed <N>",
      "for sample, and strategies that draw at random (default: 0)",
      wholeNumber(0),
    )
    .option("-n <N>", "best, sample: how many solutions (default: 1)", wholeNumber(1))
    .option("--at-most <N>", "count: stop at this many solutions", exactCount)
    .option("--better-than <COST>", "solve, best: only solutions that beat this", finiteNumber)
    .option("--start <FILE>", "solve: go on from the solution in an earlier run's --json")
    .option("--shuffle", "solve, best, all: try moves in an order drawn from --seed")
    .option("--json", "print one line of JSON an instance; for all, a solution")
    .option("--svg <FILE>", "draw the answer")
    .option("--csv <FILE>", "write the answer as a table")
    .option(
      "--threads <N>",
      "solve, count, all: share a depth-first search among threads",
      threadCount,
    )
    .option("--portfolio", "solve: race strategies, a thread each; name them as --strategy A,B")
    .option("--checkpoint <FILE>", "solve, count: save the run here, and resume it")
    .option("--redis <URL>", "solve, count: share a depth-first search among backtrail workers");
}

const ANSWERING: Question[] = ["solve", "best", "all", "sample"];

const ONLY_FOR: [option: keyof AskOptions, flag: string, questions: Question[]][] = [
  ["n", "-n", ["best", "sample"]],
  ["atMost", "--at-most", ["count"]],
  ["betterThan", "--better-than", ["solve", "best"]],
  ["start", "--start", ["solve"]],
  ["gapLimit", "--gap-limit", ["solve"]],
  ["costLimit", "--cost-limit", ["solve"]],
  ["stallLimit", "--stall-limit", ["solve"]],
  ["solutionLimit", "--solution-limit", ["solve"]],
  ["shuffle", "--shuffle", ["solve", "best", "all"]],
  ["threads", "--threads", ["solve", "count", "all"]],
  ["portfolio", "--portfolio", ["solve"]],
  ["checkpoint", "--checkpoint", ["solve", "count"]],
  ["redis", "--redis", ["solve", "count"]],
  ["svg", "--svg", ANSWERING],
  ["csv", "--csv", ANSWERING],
];

const NEEDING_COSTS = [
  "--start",
  "--better-than",
  "--gap-limit",
  "--cost-limit",
  "--stall-limit",
  "--solution-limit",
];

/** The flags that a plugin has nothing to answer with. */
export function unusableFlags(plugin: Plugin): string[] {
  const needs = {
    "--svg": plugin.svg,
    "--csv": plugin.csv,
    ...Object.fromEntries(NEEDING_COSTS.map((flag) => [flag, hasCosts(plugin)])),
  };
  return Object.entries(needs).flatMap(([flag, need]) => (need ? [] : flag));
}

/** A portfolio may name several. */
export function strategiesIn({ strategy, portfolio }: AskOptions): string[] {
  if (strategy === undefined) return [];
  return portfolio ? strategy.split(",").map((name) => name.trim()) : [strategy];
}

/** Refuses a flag that would otherwise do nothing. */
export function checkOptions(plugin: Plugin, question: Question, options: AskOptions): void {
  for (const [option, flag, questions] of ONLY_FOR) {
    if (options[option] === undefined || questions.includes(question)) continue;
    const allowed = questions.join(", ").replace(/, (\w+)$/, " or $1");
    throw new UsageError(`${flag} goes with ${allowed}, not with ${question}`);
  }
  for (const [option, flag] of ONLY_FOR) {
    if (options[option] !== undefined && NEEDING_COSTS.includes(flag) && !hasCosts(plugin))
      throw new UsageError(`${flag} needs costs, and ${plugin.name} has none`);
  }
}

/** Loads a strategy that is given as a file, which is from then on one of the plugin's, by its name. */
export async function settleStrategy(
  given: Plugin,
  options: AskOptions,
): Promise<{ plugin: Plugin; options: AskOptions }> {
  const { plugin, names } = await findStrategies(given, strategiesIn(options));
  if (plugin === given) return { plugin, options };
  if (options.portfolio) {
    throw new UsageError(
      'a portfolio races strategies by name: list yours in the problem\'s "strategies"',
    );
  }
  return { plugin, options: { ...options, strategy: names[0] } };
}

export function runOptions(question: Question, options: AskOptions): RunOptions {
  const { strategy, seed, n, atMost, betterThan, shuffle, timeLimit, stallLimit } = options;
  const limit = {
    ms: timeLimit && timeLimit * 1000,
    nodes: options.nodeLimit,
    memoryMb: options.memoryLimit,
    gap: options.gapLimit,
    cost: options.costLimit,
    stallMs: stallLimit && stallLimit * 1000,
    solutions: options.solutionLimit,
  };
  return { question, strategy, seed, n, atMost, betterThan, shuffle, limit };
}
