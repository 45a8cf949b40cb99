import { readFileSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { EXIT } from "./exit.ts";
import { harmlessLine } from "./output/harmless.ts";
import { warn } from "./output/streams.ts";

const OUR_FOLDER = fileURLToPath(new URL(".", import.meta.url));

interface Frame {
  file: string;
  line: number;
}

/** The places in the stack of an error, or of what caused it, that lie in the user's own files. */
function userFrames(error: unknown): Frame[] {
  if (!(error instanceof Error)) return [];
  const fromCause = userFrames(error.cause);
  if (fromCause.length > 0) return fromCause;
  return [
    ...(error.stack ?? "").matchAll(/^ +at (?:async )?(?:[^/\\\n]*? \()?(.+):(\d+):\d+\)?$/gm),
  ]
    .map(([, place, line]) => ({
      file: place.startsWith("file:") ? fileURLToPath(place) : place,
      line: Number(line),
    }))
    .filter(({ file }) => isAbsolute(file) && !file.startsWith(OUR_FOLDER))
    .filter(({ file }) => !/node_modules|bin[\\/]backtrail\.js$|scripts[\\/]start\.js$/.test(file));
}

function showFrame({ file, line }: Frame): string {
  const nearby = relative(process.cwd(), file);
  const place = `  at ${nearby.startsWith("..") ? file : nearby}:${line}`;
  try {
    return `${place}: ${readFileSync(file, "utf8").split("\n")[line - 1].trim().slice(0, 100)}`;
  } catch {
    return place;
  }
}

function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `a plugin threw ${inspect(error)}`;
  const isOurs = error.name === "ProblemError";
  const frames = userFrames(error);
  if (frames.length === 0 && !isOurs) return error.stack ?? error.message;
  const headline = isOurs ? error.message : `${error.name}: ${error.message}`;
  return [headline, ...new Set(frames.map(showFrame))].join("\n");
}

/** Messages quote the input, which may hold line breaks and a terminal's control codes. */
function oneLine(message: string): string {
  const line = harmlessLine(message);
  return line.length > 600 ? `${line.slice(0, 350)} … ${line.slice(-200)}` : line;
}

/** By name, since a plugin may have imported another installation's classes. */
const EXPECTED = new Map<string, number>([
  ["InputError", EXIT.badInput],
  ["UsageError", EXIT.badInput],
  ["LimitError", EXIT.stopped],
]);

/** Prints an error, and gives the exit code for it. */
export function report(error: unknown): number {
  if (error instanceof Error && EXPECTED.has(error.name)) {
    warn(`backtrail: ${oneLine(error.message)}`);
    return EXPECTED.get(error.name)!;
  }
  warn(`backtrail: ${describeFault(error)}`);
  return EXIT.fault;
}
