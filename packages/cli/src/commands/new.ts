import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { UsageError } from "backtrail";
import { createCommand, parse, refuseWords } from "../arguments.ts";
import { EXIT } from "../exit.ts";
import { invocation } from "../invocation.ts";
import { print, warn } from "../output/streams.ts";
import { supplyTypes } from "../scaffold/types.ts";
import { causeOf, codeOf } from "../system.ts";
import { quoted } from "../words.ts";

const TEMPLATE_NAME = "my-puzzle";

function write(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    const isTaken = codeOf(error) === "EEXIST" && (error as { syscall: string }).syscall === "open";
    if (isTaken) throw new UsageError(`${path} is already there, and is left as it is`);
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

export default function scaffold(args: string[]): number {
  const command = createCommand("new", "NAME").description(
    "Writes NAME.ts, a small commented plugin to start from. It never overwrites a file.",
  );
  const [target, ...extra] = parse(command, args).words;
  if (!target) throw new UsageError("name the plugin, as in: backtrail new my-puzzle");
  refuseWords(command, extra);
  const name = basename(target, ".ts");
  if (!/^[a-z][\w-]*$/i.test(name)) {
    throw new UsageError(`"${name}" is no name for a plugin: use letters, digits and dashes`);
  }
  const path = join(dirname(target), `${name}.ts`);
  const template = readFileSync(new URL("template.txt", import.meta.url), "utf8");
  write(path, template.replaceAll(TEMPLATE_NAME, name));

  const call = quoted(isAbsolute(path) || path.startsWith("..") ? path : `./${path}`);
  print(`Wrote ${path}`);
  try {
    const types = supplyTypes(resolve(path));
    if (types) print(`Wrote ${relative(".", types)}, so that an editor finds the types it imports`);
  } catch (error) {
    warn(`backtrail: the plugin runs, but an editor will miss its types: ${causeOf(error)}`);
  }
  print(`\nTry:\n  ${invocation()} ${call} 63 1 5 21 25\n  ${invocation()} check ${call}`);
  return EXIT.answered;
}
