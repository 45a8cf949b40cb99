import { type Found, type Progress, run } from "backtrail";
import type { Jobs, Solved } from "../protocol.ts";
import { type Context, limitFor } from "./context.ts";
import { draw, hasObjective } from "./draw.ts";
import { History } from "./history.ts";
import { read } from "./read.ts";

/** `all` is stopped here, since every solution is held for the picture. */
const MOST_SOLUTIONS = 100_000;

export async function solve(request: Jobs["solve"]["request"], context: Context): Promise<Solved> {
  const { plugin, raw, input } = await read(request);
  const { question, strategy, n, seed } = request;
  const subject = { plugin, input, question };
  const optimizes = hasObjective(plugin);
  const history = new History();
  const listed: Found<unknown>[] = [];
  let undrawn: Found<unknown> | undefined;
  let nextDrawing = performance.now() + 200;
  let overflowed = false;

  /** Shows the best answer so far, in at most a tenth of the run's time. */
  function drawBest(): void {
    const start = performance.now();
    if (!request.draw || undrawn === undefined || start < nextDrawing) return;
    plugin.verify(input, undrawn.answer);
    context.report({ drawing: draw(subject, [undrawn]), progress: { cost: undrawn.cost } });
    undrawn = undefined;
    nextDrawing = performance.now() + Math.max(300, 9 * (performance.now() - start));
  }

  function onImproved(found: Found<unknown>): void {
    if (optimizes) history.add({ ms: performance.now(), cost: found.cost });
    undrawn = found;
    drawBest();
  }

  function onProgress(progress: Progress): void {
    const now = performance.now();
    if (optimizes) history.add({ ms: now, cost: progress.cost, bound: progress.bound });
    context.report({ progress, history: history.until(now, progress.ms) });
    drawBest();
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
  const { answer, solutions = [], ...verdict } = result;
  if (optimizes && question === "solve") {
    const bound = verdict.status === "optimal" ? verdict.cost : verdict.bound;
    history.add({ ms: now, cost: verdict.cost, bound });
  }
  if (!optimizes) delete verdict.cost;
  const found = answer === undefined ? [...listed, ...solutions] : [{ answer }];
  const drawing = request.draw ? draw(subject, found, result) : {};
  if (overflowed) {
    drawing.notice = `Only the first ${MOST_SOLUTIONS.toLocaleString("en")} solutions are listed. Ask for a count to learn how many there are.`;
  }
  return { verdict, drawing, history: history.until(now, verdict.stats.ms) };
}
