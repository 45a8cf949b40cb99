import {
  type Found,
  InputError,
  type Limit,
  type Plugin,
  type Progress,
  run,
  UsageError,
} from "backtrail";
import type { Jobs, Solved } from "../protocol.ts";
import { type Context, limitFor } from "./context.ts";
import { draw, FIRST_TRY, hasObjective } from "./draw.ts";
import { Film } from "./film.ts";
import { History } from "./history.ts";
import { read } from "./read.ts";

/** `all` is stopped here, since every solution is held for the picture. */
const MOST_SOLUTIONS = 100_000;
const FIRST_SOLUTIONS_MS = 500;

function firstOnly(count: number): string {
  return `These are only the first solutions, up to number ${count.toLocaleString("en")}.`;
}

export async function solve(request: Jobs["solve"]["request"], context: Context): Promise<Solved> {
  const { plugin, raw, input } = await read(request);
  const { question, strategy, n, seed } = request;
  const subject = { plugin, input, question };
  const optimizes = hasObjective(plugin);
  const history = new History();
  const film = new Film();
  const listed: Found<unknown>[] = [];
  let undrawn: Found<unknown> | undefined;
  let nextDrawing = performance.now() + 200;
  let overflowed = false;
  let shown = 0;

  /** Shows the best answer so far, in at most a tenth of the run's time. */
  function drawBest(): void {
    const start = performance.now();
    if (!request.draw || undrawn === undefined || start < nextDrawing) return;
    plugin.verify(input, undrawn.answer);
    context.report({
      drawing: draw(subject, [undrawn]),
      drawnCost: optimizes ? undrawn.cost : undefined,
    });
    undrawn = undefined;
    nextDrawing = performance.now() + Math.max(300, 9 * (performance.now() - start));
  }

  function onImproved(found: Found<unknown>): void {
    if (optimizes) history.add({ ms: performance.now(), cost: found.cost });
    if (optimizes && request.draw) film.add(found);
    undrawn = found;
    drawBest();
  }

  function onProgress(progress: Progress): void {
    const now = performance.now();
    if (optimizes) history.add({ ms: now, cost: progress.cost, bound: progress.bound });
    context.report({ progress, history: history.until(now, progress.ms) });
    drawBest();
    // The first few are shown at once, and stay if the worker has to be ended.
    if (!request.draw || shown === Math.min(listed.length, FIRST_TRY)) return;
    shown = Math.min(listed.length, FIRST_TRY);
    const drawing = draw(subject, listed.slice(0, shown));
    context.report({ drawing: { ...drawing, notice: firstOnly(shown) } });
  }

  function onSolution(found: Found<unknown>): void {
    if (listed.length < MOST_SOLUTIONS) listed.push(found);
    else overflowed = true;
  }

  const result = await run(plugin, raw, {
    question,
    strategy,
    seed,
    limit: limitFor(plugin, request),
    signal: {
      get aborted(): boolean {
        return overflowed || context.signal.aborted;
      },
    },
    onProgress,
    ...(question === "solve" && { onImproved }),
    ...(question === "all" && { onSolution }),
    ...((question === "best" || question === "sample") && { n }),
  });

  const now = performance.now();
  const expect = (drawingMs: number): void => context.report({ drawingMs });
  expect(0);
  const { answer, solutions = [], ...verdict } = result;
  if (optimizes && question === "solve") {
    const bound = verdict.status === "optimal" ? verdict.cost : verdict.bound;
    history.add({ ms: now, cost: verdict.cost, bound });
  }
  if (!optimizes) delete verdict.cost;
  const found = answer === undefined ? [...listed, ...solutions] : [{ answer }];
  const notices: string[] = [];
  if (overflowed) {
    notices.push(`${firstOnly(MOST_SOLUTIONS)} Ask for a count to learn how many there are.`);
  }
  if (question === "sample" && verdict.status === "stopped" && found.length === 0) {
    const limit = { ...limitFor(plugin, request), ms: FIRST_SOLUTIONS_MS };
    found.push(...(await firstSolutions(plugin, raw, n ?? 1, limit)));
    if (found.length > 0)
      notices.push(
        "A sample is drawn once all solutions are counted. These are only the first that were found.",
      );
  }
  const drawing = request.draw ? draw(subject, found, result, expect) : {};
  drawing.notice = [...notices, drawing.notice ?? []].flat().join(" ") || undefined;
  expect(0);
  const frames = film.frames(subject, verdict.cost, now - verdict.stats.ms);
  return { verdict, drawing, frames, history: history.until(now, verdict.stats.ms) };
}

async function firstSolutions(
  plugin: Plugin,
  raw: unknown,
  n: number,
  limit: Limit,
): Promise<Found<unknown>[]> {
  const found: Found<unknown>[] = [];
  const enough = new AbortController();
  const onSolution = (solution: Found<unknown>): void => {
    if (found.push(solution) === n) enough.abort();
  };
  // The plugin may sample what it refuses to list.
  await run(plugin, raw, { question: "all", limit, signal: enough.signal, onSolution }).catch(
    (error: unknown) => {
      if (!(error instanceof InputError || error instanceof UsageError)) throw error;
    },
  );
  return found.slice(0, n);
}
