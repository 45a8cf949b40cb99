import { check, formatCheck } from "backtrail";
import { createCommand, parseWithPlugin } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { gatherInstances } from "../input/gather.ts";
import { jsonText } from "../output/harmless.ts";
import { print } from "../output/streams.ts";
import { findStrategies } from "../plugins.ts";
import { collect, positiveNumber, wholeNumber } from "../values.ts";

interface CheckFlags {
  strategy?: string[];
  seed?: number;
  timeLimit?: number;
  json?: boolean;
}

export default async function checkPlugin(args: string[]): Promise<number> {
  const command = createCommand("check", "<plugin | ./file.ts> [words… | FILE… | -]")
    .description("Tests a plugin's laws on the inputs given, or else on its examples.")
    .option("--strategy <FILE>", "test a strategy of your own too; repeat it for more", collect)
    .option("--seed <N>", "for the random walks (default: 0)", wholeNumber(0))
    .option("--time-limit <SECONDS>", "for the whole check (default: 30)", positiveNumber)
    .option("--json", "print the report as JSON");
  const parsed = await parseWithPlugin<CheckFlags>(command, args);
  const { plugin, words, flags, options } = parsed;
  const hasInput = words.length > 0 || Object.keys(flags).length > 0;
  const instances = hasInput ? await gatherInstances(parsed, words) : undefined;
  const chosen = await findStrategies(plugin, options.strategy ?? []);
  const report = await check(chosen.plugin, {
    inputs: instances?.map(({ raw }) => raw),
    seed: options.seed,
    limit: options.timeLimit === undefined ? undefined : { ms: options.timeLimit * 1000 },
  });
  print(options.json ? jsonText(report) : formatCheck(report));
  return report.ok ? EXIT.answered : EXIT.fault;
}
