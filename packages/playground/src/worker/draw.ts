import { toJson } from "#engine";
import type { Found, Plugin, Question, Room, RunResult } from "backtrail";
import type { Drawing } from "../protocol.ts";

const WIDE: Room = { width: 900 };
const NARROW: Room = { width: 360 };

export const FIRST_TRY = 64;
const GROWTH = 4;
const MOST_MS = 2000;
/** In characters. */
const LARGEST_PICTURE = 2_000_000;
const LARGEST_TEXT = 50_000_000;

export interface Subject {
  plugin: Plugin;
  input: unknown;
  question: Question;
}

export function hasObjective({ problem }: Plugin): boolean {
  return Boolean(problem.minimize ?? problem.maximize);
}

function write(
  { plugin, input, question }: Subject,
  found: Found<unknown>[],
  result?: RunResult,
): string {
  const text = (answers: unknown[], about?: RunResult): string =>
    plugin.text?.(answers, input, about).trimEnd() ??
    answers.map((each) => JSON.stringify(toJson(each))).join("\n");
  if (question === "solve" || !hasObjective(plugin)) {
    return text(
      found.map(({ answer }) => answer),
      result,
    );
  }
  return found
    .map(({ answer, cost = 0 }, index) => `#${index + 1}, cost ${cost}\n${text([answer])}`)
    .join("\n\n");
}

/**
 * Renders as many of the solutions as fit a budget of time and size, by trying ever more: all of
 * them might take minutes, and make a picture that freezes the page.
 */
function within(
  found: Found<unknown>[],
  most: number,
  render: (some: Found<unknown>[]) => string | undefined,
): { shown: number; output: string | undefined } {
  for (let shown = FIRST_TRY; ; shown *= GROWTH) {
    const started = performance.now();
    const output = render(found.slice(0, shown));
    const isCostly =
      Math.max((performance.now() - started) / MOST_MS, (output?.length ?? 0) / most) > 1 / GROWTH;
    if (shown >= found.length || isCostly) return { shown, output };
  }
}

/** Without a `result`, this is the best so far of a run that goes on. */
export function draw(subject: Subject, found: Found<unknown>[], result?: RunResult): Drawing {
  if (found.length === 0) return {};
  const { plugin, input, question } = subject;
  const answers = (some: Found<unknown>[]): unknown[] => some.map(({ answer }) => answer);
  const refusal = plugin.svg && plugin.refuse?.(input, { question, svg: true });
  const paint = (some: Found<unknown>[], room: Room): string | undefined =>
    refusal === undefined ? plugin.svg?.(answers(some), input, result, room) : undefined;
  const parts = {
    picture: within(found, LARGEST_PICTURE, (some) => paint(some, WIDE)),
    text: within(found, LARGEST_TEXT, (some) => write(subject, some, result)),
    CSV: within(found, LARGEST_TEXT, (some) => plugin.csv?.(answers(some), input, result)),
  };
  const notices = Object.entries(parts).flatMap(([name, { shown }]) =>
    shown < found.length
      ? `The ${name} has the first ${shown.toLocaleString("en")} of ${found.length.toLocaleString("en")} solutions.`
      : [],
  );
  const narrowSvg = paint(found.slice(0, parts.picture.shown), NARROW);
  return {
    notice: [refusal ?? [], notices].flat().join(" ") || undefined,
    svg: parts.picture.output,
    narrowSvg: narrowSvg === parts.picture.output ? undefined : narrowSvg,
    text: parts.text.output,
    csv: parts.CSV.output,
  };
}
