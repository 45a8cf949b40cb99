import { readFileSync } from "node:fs";
import { QUESTIONS } from "#engine";
import type { commands } from "./subcommands.ts";
import { EXIT, HelpShown } from "./exit.ts";
import { print, warn } from "./output/streams.ts";

type Load = () => Promise<{ default(args: string[]): number | Promise<number> }>;

/** Each is loaded only when it is called. */
const LOAD: Record<string, Load> = {
  compare: () => import("./commands/compare.ts"),
  check: () => import("./commands/check.ts"),
  new: () => import("./commands/new.ts"),
  list: () => import("./commands/list.ts"),
  play: () => import("./commands/play.ts"),
  worker: () => import("./commands/worker.ts"),
} satisfies Record<keyof typeof commands, Load>;

function version(): string {
  const manifest = new URL("../package.json", import.meta.url);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}

async function dispatch(args: string[]): Promise<number> {
  const [first = "--help", ...rest] = args;
  if (first === "help") return dispatch([...rest, "--help"]);
  if (first === "--help" || first === "-h") {
    print((await import("./help.ts")).overview());
    return EXIT.answered;
  }
  if (first === "--version" || first === "-V" || first === "-v") {
    print(version());
    return EXIT.answered;
  }
  if (Object.hasOwn(LOAD, first)) return (await LOAD[first]()).default(rest);
  const { ask } = await import("./ask/ask.ts");
  const question = QUESTIONS.find((name) => name === first);
  return ask(question, question ? rest : args);
}

function reportStall(): void {
  warn("backtrail: the plugin waits on a promise that nothing is left to settle");
  process.exitCode = EXIT.fault;
}

/** Runs the command, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  process.once("beforeExit", reportStall);
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof HelpShown) return EXIT.answered;
    return (await import("./errors.ts")).report(error);
  } finally {
    process.off("beforeExit", reportStall);
  }
}
