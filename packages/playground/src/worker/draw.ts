import { toJson } from "#engine";
import type { Found, Plugin, Question, Room, RunResult } from "backtrail";
import type { Drawing, Objective } from "../protocol.ts";

const WIDE: Room = { width: 900 };
const NARROW: Room = { width: 360 };

export const FIRST_TRY = 64;
const GROWTH = 4;
const PICTURE_MS = 2000;
/** In characters. */
const LARGEST_PICTURE = 2_000_000;

export interface Subject {
  plugin: Plugin;
  input: unknown;
  question: Question;
}

export function hasObjective({ problem }: Plugin): boolean {
  return Boolean(problem.minimize ?? problem.maximize);
}

export function objectiveOf({ problem }: Plugin): Objective {
  if (problem.direction) return "objective";
  return problem.maximize ? "value" : "cost";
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
    .map(
      ({ answer, cost = 0 }, index) =>
        `#${index + 1}, ${objectiveOf(plugin)} ${cost}\n${text([answer])}`,
    )
    .join("\n\n");
}

/** Told, before each call of a renderer, how long it may be expected to take. */
type Expect = (ms: number) => void;

/**
 * Renders ever more of the solutions, until all are in or the next try would be too much. Each try
 * tells what the next will cost, which is how a long job is told from a renderer that never ends.
 */
function growing(
  found: Found<unknown>[],
  expect: Expect,
  render: (some: Found<unknown>[]) => string | undefined,
  isTooMuch = (_ms: number, _length: number): boolean => false,
): { shown: number; output: string | undefined } {
  for (let [shown, ms] = [FIRST_TRY, 0]; ; shown *= GROWTH) {
    expect(ms);
    const started = performance.now();
    const output = render(found.slice(0, shown));
    ms = GROWTH * (performance.now() - started);
    if (shown >= found.length || isTooMuch(ms, GROWTH * (output?.length ?? 0)))
      return { shown, output };
  }
}

/**
 * The text and the CSV hold every solution, and the picture as many as a page can show. Without a
 * `result`, this is the best so far of a run that goes on.
 */
export function draw(
  subject: Subject,
  found: Found<unknown>[],
  result?: RunResult,
  expect: Expect = (): void => {},
): Drawing {
  if (found.length === 0) return {};
  const { plugin, input, question } = subject;
  const answers = (some: Found<unknown>[]): unknown[] => some.map(({ answer }) => answer);
  const refusal = plugin.svg && plugin.refuse?.(input, { question, svg: true });
  const paint = (some: Found<unknown>[], room: Room): string | undefined =>
    refusal === undefined ? plugin.svg?.(answers(some), input, result, room) : undefined;
  const { shown, output: svg } = growing(
    found,
    expect,
    (some) => paint(some, WIDE),
    (ms, length) => ms > PICTURE_MS || length > LARGEST_PICTURE,
  );
  expect(shown > FIRST_TRY ? PICTURE_MS : 0);
  const narrowSvg = paint(found.slice(0, shown), NARROW);
  const part = `The picture has the first ${shown.toLocaleString("en")} of ${found.length.toLocaleString("en")} solutions.`;
  return {
    notice: refusal ?? (shown < found.length ? part : undefined),
    svg,
    narrowSvg: narrowSvg === svg ? undefined : narrowSvg,
    text: growing(found, expect, (some) => write(subject, some, result)).output,
    csv: growing(found, expect, (some) => plugin.csv?.(answers(some), input, result)).output,
  };
}
