import { catalog } from "#catalog";
import { createCommand, parse, refuseWords } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { columns } from "../output/format.ts";
import { print } from "../output/streams.ts";

export default async function list(args: string[]): Promise<number> {
  const command = createCommand("list", "")
    .description("Lists the built-in plugins.")
    .option("--json", "print one line of JSON for each plugin");
  const { words, options } = parse<{ json?: boolean }>(command, args);
  refuseWords(command, words);
  const plugins = await Promise.all(
    Object.values(catalog).map(async (load) => (await load()).default),
  );
  if (options.json) {
    for (const { name, summary, question = "solve", methods = {} } of plugins) {
      print(JSON.stringify({ name, summary, question, methods: Object.keys(methods) }));
    }
  } else print(columns(plugins.map(({ name, summary }) => [name, summary])));
  return EXIT.answered;
}
