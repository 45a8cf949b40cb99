import { existsSync, readFileSync, statSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { isAbsolute } from "node:path";
import { type Question, UsageError } from "backtrail";
import {
  compare,
  type CompareOptions,
  type Comparison,
  formatComparison,
  saveBaseline,
} from "backtrail/bench";
import type { Command } from "commander";
import { printable } from "#bench";
import { createCommand, parseWithPlugin } from "../arguments.ts";
import { givenInputs, sweepInputs } from "../compare/inputs.ts";
import { sweepSizes } from "../compare/sweep.ts";
import { EXIT } from "../exit.ts";
import { checkEnding, checkOutputs, writeOutput } from "../output/files.ts";
import { clearStatus, print, showStatus, warn } from "../output/streams.ts";
import { causeOf, isTerminal } from "../system.ts";
import { collect, positiveNumber, wholeNumber } from "../values.ts";

interface Flags {
  question?: Question;
  strategy?: string[];
  sweep?: number[];
  timeLimit?: number;
  nodeLimit?: number;
  memoryLimit?: number;
  repeats?: number;
  seed?: number;
  n?: number;
  json?: boolean;
  csv?: string;
  html?: string;
  save?: string;
  baseline?: string;
}

function compareCommand(): Command {
  return createCommand("compare", "<plugin | ./file.ts> [words… | FILE… | FOLDER… | -]")
    .option("--question <NAME>", "solve, best, count, all or sample (default: the plugin's own)")
    .option(
      "--strategy <NAME>",
      "a strategy, a method or ./file.ts; repeat it for more (default: all)",
      collect,
    )
    .option(
      "--sweep <SIZES>",
      "one input a size, put where {} stands: 8..13, 1..64:x2, 8,10",
      sweepSizes,
    )
    .option("--time-limit <SECONDS>", "for each run (default: 5)", positiveNumber)
    .option("--node-limit <N>", "for each run", wholeNumber(1))
    .option("--memory-limit <MB>", "what a search's tables may take", positiveNumber)
    .option("--repeats <N>", "timings of each row (default: 3 to 7); 1 is quickest", wholeNumber(1))
    .option(
      "--seed <N>",
      "for sample, and strategies that draw at random (default: 0)",
      wholeNumber(0),
    )
    .option("-n <N>", "best, sample: how many solutions (default: 1)", wholeNumber(1))
    .option("--json", "print the comparison as JSON")
    .option("--csv <FILE>", "write the rows as a table")
    .option("--html <FILE>", "write one page with tables and plots")
    .option("--save <FILE>", "save the rows as a baseline")
    .option("--baseline <FILE>", "show what changed since that baseline was saved");
}

function progressLine(inputs: number): CompareOptions["onProgress"] {
  if (!isTerminal(2) || process.env.TERM === "dumb") return undefined;
  return ({ input, inputIndex, strategy, round }) => {
    const place = inputs > 1 ? `input ${inputIndex + 1} of ${inputs}: ` : "";
    const line = `${place}${round === 0 ? "running" : `round ${round}, timing`} ${strategy} on ${input}`;
    showStatus(printable(line).slice(0, (process.stderr.columns || 80) - 1));
  };
}

/** Its ending cannot tell a baseline from an input or a `package.json`. */
function checkReplaceable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return;
  if (readFileSync(path).includes('"backtrail-baseline"')) return;
  throw new UsageError(`${path} is not a baseline, so it is not overwritten`);
}

async function writeResults(
  comparison: Comparison,
  { json, csv, html, save }: Flags,
): Promise<void> {
  print(formatComparison(comparison, json ? "json" : "text"));
  if (csv) writeOutput(csv, `${formatComparison(comparison, "csv")}\n`);
  if (html) writeOutput(html, `${formatComparison(comparison, "html")}\n`);
  if (save && comparison.aborted) warn(`backtrail: interrupted, so ${save} was not written`);
  else if (save) {
    await saveBaseline(save, comparison).catch((error: unknown) => {
      throw new UsageError(`cannot write ${save}: ${causeOf(error)}`);
    });
  }
}

export default async function (args: string[]): Promise<number> {
  const { source, plugin, flags, encoding, words, options } = await parseWithPlugin<Flags>(
    compareCommand(),
    args,
  );
  const { question, sweep, timeLimit, n, seed, repeats, csv, html, save, baseline } = options;
  const given = (...paths: (string | undefined)[]): string[] =>
    paths.filter((path) => path !== undefined);
  const pluginFile = isAbsolute(source) ? [source] : [];
  const { instances, files } = sweep
    ? await sweepInputs({ plugin, flags, encoding }, words, sweep)
    : await givenInputs(
        { plugin, flags, encoding },
        words,
        given(...pluginFile, csv, html, save, baseline),
      );
  checkOutputs(given(csv, html, save), [...files, ...pluginFile]);
  // Only --save may replace the baseline.
  checkOutputs(given(csv, html), given(baseline).filter(existsSync));
  checkEnding("csv", csv);
  checkEnding("html", html);
  if (save) checkReplaceable(save);

  const signal = { aborted: false };
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => (signal.aborted = true));
  const comparison = await compare(source, instances, {
    question,
    strategies: options.strategy?.flatMap((names) =>
      existsSync(names) ? names : names.split(","),
    ),
    limit: {
      ms: timeLimit && timeLimit * 1000,
      nodes: options.nodeLimit,
      memoryMb: options.memoryLimit,
    },
    n,
    seed,
    repeats,
    baseline,
    signal,
    onProgress: progressLine(instances.length),
  }).finally(clearStatus);

  await writeResults(comparison, options);
  if (baseline && !comparison.rows.some((row) => row.baseline)) {
    warn(`backtrail: ${baseline} has no row for these inputs and strategies`);
  }
  if (isTerminal(2) && loadavg()[0] > availableParallelism() + 1) {
    warn("backtrail: the machine is busy, so the times may be far off");
  }
  if (!comparison.ok) {
    warn("backtrail: a contestant failed or disagrees; backtrail check looks for the cause");
    return EXIT.fault;
  }
  return comparison.aborted ? EXIT.stopped : EXIT.answered;
}
