import { fork } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { formatFigure } from "../shared/format.ts";
import { describeMachine } from "../shared/machine.ts";
import { geometricMean } from "../shared/statistics.ts";
import type { Case, RatioCase } from "./case.ts";
import type { Job } from "./child.ts";
import { judge, type Outcome } from "./outcome.ts";
import { markdown, outcomeText, summaryText } from "./report.ts";

const MEANS = {
  flat: { name: "geometric mean of the flat-state cases", atMost: 1.25 },
  plain: { name: "geometric mean of the plain-object cases", atMost: 6 },
};

interface Flags {
  quick?: true;
  tiny?: true;
  data?: string;
  files: string[];
  seconds?: number;
  json?: true;
  markdown?: true;
  list?: true;
  nodeFlag: string[];
}

function readArguments(): { filters: string[]; flags: Flags } {
  const collect = (value: string, earlier: string[]): string[] => [...earlier, value];
  const command = new Command("npm run bench --")
    .argument("[filters...]", "run the cases whose names contain one of these")
    .addOption(new Option("--quick", "smaller sizes and fewer rounds").conflicts("tiny"))
    .option("--tiny", "run each case once, for its answer only")
    .option("--data <folder>", "the folder of public instances")
    .option("--files <part>", "of a data set, only the files whose names contain this", collect, [])
    .option("--seconds <limit>", "another time limit for each file of a data set", Number)
    .addOption(new Option("--json", "print the report as JSON").conflicts("markdown"))
    .option("--markdown", "print the report as the tables of docs/benchmarks.md")
    .option("--list", "print the names of the cases")
    .option("--node-flag <flag>", "a flag for each case's process, such as --cpu-prof", collect, [])
    .option("--no-build", "use dist/ as it is")
    .exitOverride((error) => process.exit(error.exitCode && 2))
    .parse();
  const flags = command.opts<Flags>();
  flags.data &&= resolve(process.env.INIT_CWD ?? ".", flags.data);
  if (flags.data && !existsSync(flags.data)) command.error(`error: no folder ${flags.data}`);
  if (!((flags.seconds ?? 1) > 0)) command.error("error: --seconds takes a number above 0");
  return { filters: command.args.map((filter) => filter.toLowerCase()), flags };
}

/** A file that does not load stands in the list under its own name, so that it fails alone. */
async function findCases(): Promise<{ module: string; name: string; mean?: RatioCase["mean"] }[]> {
  const folder = new URL("cases/", import.meta.url);
  const found = [];
  for (const file of readdirSync(folder).sort()) {
    const module = new URL(file, folder).href;
    try {
      for (const each of ((await import(module)) as { default: Case[] }).default) {
        found.push({
          module,
          name: each.name,
          mean: each.kind === "ratio" ? each.mean : undefined,
        });
      }
    } catch {
      found.push({ module, name: file });
    }
  }
  return found;
}

function runInChild(job: Job, nodeFlags: string[]): Promise<Outcome> {
  const child = fork(new URL("child.js", import.meta.url), [JSON.stringify(job)], {
    execArgv: ["--expose-gc", ...nodeFlags],
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const stop = (): void => void child.kill("SIGKILL");
  process.once("exit", stop);
  let outcome: Outcome | undefined;
  child.on("message", (message) => (outcome = message as Outcome));
  return new Promise((done) => {
    child.on("close", (code, signal) => {
      process.off("exit", stop);
      done(
        outcome ?? {
          name: job.name,
          verdict: "failed",
          note: `its process ended with ${signal ?? code}`,
        },
      );
    });
  });
}

function meanOf(ratios: number[], { name, atMost }: typeof MEANS.flat): Outcome {
  const value = geometricMean(ratios);
  const note = `${ratios.length} cases`;
  return {
    name,
    ...judge(value, { atMost }, "×"),
    value,
    figure: `${formatFigure(value)}×`,
    note,
  };
}

/** Runs the suite, and gives the exit code: 1 for a wrong answer or a throw, never for a time. */
export async function main(root: string): Promise<number> {
  const { filters, flags } = readArguments();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(3));
  const cases = (await findCases()).filter(
    ({ name }) =>
      filters.length === 0 || filters.some((filter) => name.toLowerCase().includes(filter)),
  );
  if (cases.length === 0) {
    console.error("error: no case matches; --list names them");
    return 2;
  }
  if (flags.list) {
    console.log(cases.map(({ name }) => name).join("\n"));
    return 0;
  }

  const size = flags.tiny ? "tiny" : flags.quick ? "quick" : "full";
  const say = flags.json || flags.markdown ? console.error : console.log;
  const width = Math.max(MEANS.plain.name.length, ...cases.map(({ name }) => name.length));
  const outcomes: Outcome[] = [];
  const ratios = { flat: [] as number[], plain: [] as number[] };
  const record = (outcome: Outcome): void => {
    outcomes.push(outcome);
    say(outcomeText(outcome, width));
  };
  say(`${describeMachine()}; ${size} size\n`);
  for (const { module, name, mean } of cases) {
    const { data, files, seconds } = flags;
    const outcome = await runInChild(
      { module, name, size, root, data, files, seconds },
      flags.nodeFlag,
    );
    record(outcome);
    if (mean && outcome.value !== undefined) ratios[mean].push(outcome.value);
  }
  for (const mean of ["flat", "plain"] as const) {
    if (ratios[mean].length > 1) record(meanOf(ratios[mean], MEANS[mean]));
  }
  say(`\n${summaryText(outcomes)}`);
  if (flags.json)
    console.log(JSON.stringify({ machine: describeMachine(), size, cases: outcomes }));
  if (flags.markdown) console.log(markdown(outcomes));
  return outcomes.some(({ verdict }) => verdict === "failed") ? 1 : 0;
}
