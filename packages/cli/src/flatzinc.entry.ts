// The solver that MiniZinc starts: FlatZinc's standard flags in, and its standard output out.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  type Found,
  InputError,
  LimitError,
  run,
  type RunOptions,
  type RunResult,
  UsageError,
} from "backtrail";
import flatzinc, { type FlatZincAnswer } from "backtrail/problems/flatzinc";
import { decodeFile, readInstances } from "#engine";
import { watchInterrupt } from "./ask/interrupt.ts";

const USAGE =
  "usage: fzn-backtrail [-a] [-i] [-n COUNT] [-f] [-p THREADS] [-r SEED] [-s] [-t MS] [--encoding NAME] FILE.fzn";

const FLAGS = {
  all: { short: "a", type: "boolean" },
  intermediate: { short: "i", type: "boolean" },
  count: { short: "n", type: "string" },
  free: { short: "f", type: "boolean" },
  threads: { short: "p", type: "string" },
  seed: { short: "r", type: "string" },
  statistics: { short: "s", type: "boolean" },
  time: { short: "t", type: "string" },
  encoding: { type: "string" },
} as const;

type Input = Parameters<typeof flatzinc.verify>[0];

function commandLine() {
  try {
    const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
    if (positionals.length !== 1) throw new Error("expected one FlatZinc file");
    for (const name of ["count", "threads", "seed", "time"] as const) {
      if (!/^\d+$/.test(values[name] ?? "0"))
        throw new Error(`-${FLAGS[name].short} needs a whole number`);
    }
    return { flags: values, file: positionals[0] };
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\n${USAGE}`);
  }
}

function statistics({ stats, cost, bound }: RunResult, input: Input, solutions: number): string {
  const figures = {
    nodes: stats.nodes,
    nSolutions: solutions,
    variables: input.variables.length,
    objective: input.goal === "satisfy" ? undefined : cost,
    objectiveBound: bound,
    initTime: ((performance.now() - stats.ms) / 1000).toFixed(3),
    solveTime: (stats.ms / 1000).toFixed(3),
  };
  const known = Object.entries(figures).filter(([, value]) => value !== undefined);
  return `${known.map(([name, value]) => `%%%mzn-stat: ${name}=${value}\n`).join("")}%%%mzn-stat-end\n`;
}

async function runOn(
  threads: number,
  raw: unknown,
  options: RunOptions<FlatZincAnswer>,
): Promise<RunResult<FlatZincAnswer>> {
  if (threads <= 1) return run(flatzinc, raw as never, options);
  const { runAtScale } = await import("backtrail/node");
  return runAtScale(flatzinc.name, raw, { ...options, portfolio: true, threads });
}

async function solveFile({ flags, file }: ReturnType<typeof commandLine>): Promise<void> {
  // The limit counts from the start of the process. To MiniZinc, 0 means none.
  const msLeft = (): number => Math.max(0, (Number(flags.time) || Infinity) - performance.now());
  const decoded = await decodeFile({}, readFileSync(file), flags.encoding);
  if (decoded.notice) console.error(`% ${decoded.notice}`);
  const [instance] = await readInstances(
    flatzinc as never,
    [decoded.text],
    { free: flags.free, project: flags.all || flags.count !== undefined },
    msLeft(),
  );
  for (const notice of instance.notices) console.error(`% ${notice}`);
  const input = instance.input as Input;
  const wanted = Number(flags.count ?? 0) || Infinity;
  const isListing = input.goal === "satisfy" && (flags.count ? wanted > 1 : flags.all);
  const printsEach = !isListing && (flags.all || flags.intermediate || flags.count);

  // Solutions that differ only in variables that are not shown count as one.
  const printed = new Set<string>();
  let isEnough = false;
  const print = ({ answer, cost }: Found<FlatZincAnswer>): void => {
    const text = flatzinc.text!([answer], input);
    if (printed.has(`${cost} ${text}`) || isEnough) return;
    isEnough = printed.add(`${cost} ${text}`).size >= wanted;
    process.stdout.write(text);
  };
  // The run has verified all others.
  const onImproved = (found: Found<FlatZincAnswer>): void => {
    flatzinc.verify(input, found.answer);
    print(found);
  };
  const interrupt = watchInterrupt();
  let isTerminated = false;
  process.on("SIGTERM", () => (isTerminated = true));
  const result = await runOn(isListing ? 1 : Number(flags.threads ?? 1), instance.raw, {
    question: isListing ? "all" : "solve",
    seed: Number(BigInt(flags.seed ?? 0) % 2n ** 31n),
    limit: { ms: msLeft() },
    signal: {
      get aborted() {
        return isEnough || isTerminated || interrupt.aborted;
      },
    },
    ...(isListing ? { onSolution: print } : printsEach && { onImproved }),
  }).finally(() => interrupt.close());

  const { status, answer, cost, notices = [] } = result;
  for (const notice of notices) console.error(`% ${notice}`);
  if (answer) print({ answer, cost });
  if (printed.size === 0)
    console.log(status === "stopped" ? "=====UNKNOWN=====" : "=====UNSATISFIABLE=====");
  else if ((status === "optimal" || status === "complete") && !isEnough) console.log("==========");
  if (flags.statistics) process.stdout.write(statistics(result, input, printed.size));
}

let file = "";
try {
  const given = commandLine();
  file = given.file;
  await solveFile(given);
} catch (error) {
  if (error instanceof LimitError) console.log("=====UNKNOWN=====");
  else if (
    error instanceof InputError ||
    error instanceof UsageError ||
    "syscall" in Object(error)
  ) {
    const { line, column, message } = error as InputError;
    console.error(
      `${[file || "fzn-backtrail", line, column].filter(Boolean).join(":")}: ${message}`,
    );
    process.exitCode = 2;
  } else throw error;
}
