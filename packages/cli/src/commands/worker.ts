import { UsageError } from "backtrail";
import { startWorker } from "#node";
import { catalog } from "#catalog";
import { createCommand, parse } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { warn } from "../output/streams.ts";
import { findPlugin } from "../plugins.ts";
import { ENDING_SIGNALS } from "../signals.ts";
import { threadCount } from "../values.ts";

interface WorkerOptions {
  redis?: string;
  threads?: number;
}

export default async function worker(args: string[]): Promise<number> {
  const command = createCommand("worker", "--redis URL [./plugin.ts…]")
    .description(
      "Searches for the runs that are started with --redis, until it is stopped. It runs the built-in plugins and the files named here.",
    )
    .option("--redis <URL>", "the server, as redis://[[user]:password@]host[:port][/database]")
    .option("--threads <N>", "how many jobs of a run to work on at once (default: 1)", threadCount);
  const { words, options } = parse<WorkerOptions>(command, args);
  // A word that is a URL is not quoted back, since it may hold a password.
  if (options.redis === undefined || words.some((word) => word.includes("://"))) {
    throw new UsageError("give the server's URL once, as --redis URL");
  }
  const files: { name: string; source: string }[] = [];
  for (const word of words) {
    const { source, plugin } = await findPlugin(word);
    files.push({ name: plugin.name, source });
  }
  const running = await startWorker({
    redis: options.redis,
    threads: options.threads ?? 1,
    plugins: [...Object.keys(catalog).map((name) => ({ name, source: name })), ...files],
    onNotice: (message) => warn(`backtrail: ${message}`),
  });
  await new Promise((resolve) => {
    for (const name of ["SIGINT", ...ENDING_SIGNALS]) process.once(name, resolve);
  });
  await running.close();
  return EXIT.answered;
}
