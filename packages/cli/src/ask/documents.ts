import { extname, isAbsolute } from "node:path";
import { InputError, type Plugin, type RunResult, UsageError } from "backtrail";
import type { Instance } from "../input/gather.ts";
import { checkEnding, checkOutputs, writeOutput } from "../output/files.ts";
import { warn } from "../output/streams.ts";
import { render } from "./answers.ts";
import type { Job } from "./job.ts";

/** A file that `--svg` or `--csv` asks for. */
export interface Document {
  kind: "svg" | "csv";
  path: string;
}

function numbered(path: string, number: number, total: number): string {
  if (total === 1) return path;
  const ending = extname(path);
  const digits = String(number).padStart(String(total).length, "0");
  return `${path.slice(0, path.length - ending.length)}-${digits}${ending}`;
}

/** The files to write for each instance. Whatever is wrong with them comes out before any search. */
export function planDocuments(job: Job, instances: readonly Instance[]): Document[][] {
  const { source, plugin, question, options } = job;
  const kinds = (["svg", "csv"] as const).filter((kind) => options[kind] !== undefined);
  for (const kind of kinds) {
    if (!plugin[kind]) throw new UsageError(`${plugin.name} has no --${kind} output`);
    if (options[kind] === "-") throw new UsageError(`--${kind} takes a file's name, not -`);
  }
  const documents = instances.map(({ input, wasStopped }, index) => {
    if (wasStopped) return [];
    const refusal = kinds.includes("svg") && plugin.refuse?.(input, { question, svg: true });
    if (refusal) throw new InputError(refusal);
    return kinds.map((kind) => ({
      kind,
      path: numbered(options[kind]!, index + 1, instances.length),
    }));
  });
  checkOutputs(
    documents.flat().map(({ path }) => path),
    [...instances.flatMap(({ files }) => files), ...(isAbsolute(source) ? [source] : [])],
  );
  for (const kind of kinds) checkEnding(kind, options[kind]);
  return documents;
}

/** With no answers, a picture can still show the input, but a plugin need not be ready for that. */
function emptyPicture(plugin: Plugin, input: unknown, result: RunResult): string | undefined {
  try {
    return render(plugin, "svg", [], input, result);
  } catch {
    return undefined;
  }
}

export function writeDocuments(
  { plugin }: Job,
  documents: readonly Document[],
  answers: unknown[],
  input: unknown,
  result: RunResult,
): void {
  for (const { kind, path } of documents) {
    let text: string | undefined;
    if (answers.length > 0) text = render(plugin, kind, answers, input, result);
    else if (kind === "svg" && result.status !== "stopped")
      text = emptyPicture(plugin, input, result);
    if (text) writeOutput(path, text);
    else warn(`backtrail: ${path} is not written, as there is no solution to show`);
  }
}
