import { contestants, trace } from "#engine";
import { UsageError } from "backtrail";
import { type Jobs, type Verdict, watchable, type Watched } from "../protocol.ts";
import { createRecorder } from "../tree/recording.ts";
import { type Context, limitFor } from "./context.ts";
import { hasObjective } from "./draw.ts";
import { read } from "./read.ts";

const SLICE_MS = 50;

export async function watch(request: Jobs["watch"]["request"], context: Context): Promise<Watched> {
  const { plugin, input } = await read(request);
  const { problem } = plugin;
  const { strategy, seed } = request;
  const question = request.question === "count" ? "count" : "solve";
  const offered = watchable(contestants(plugin, input, question));
  if (!offered.includes(strategy)) {
    throw new UsageError(`${strategy} has no tree to watch: choose one of ${offered.join(", ")}`);
  }
  const refusal = plugin.refuse?.(input, { question, svg: false });
  if (refusal !== undefined) throw new UsageError(refusal);

  const { recording, record } = createRecorder(
    typeof problem.key === "object"
      ? [...problem.key, ...Object.keys(problem.dominance ?? {})]
      : undefined,
  );
  const options = { question, strategy, seed, limit: limitFor(plugin, request) } as const;
  const search = trace(problem, input, { ...options, signal: context.signal }, record);
  let pauseAt = performance.now() + SLICE_MS;
  while (!search.step(64) && !recording.cutOff) {
    if (performance.now() < pauseAt) continue;
    context.report({ progress: { nodes: recording.depth.length } });
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }

  // An answer may hold what cannot be sent to the page.
  const { answer: _answer, moves: _moves, ...result } = { answer: 0, moves: 0, ...search.result };
  const verdict: Verdict = { plugin: plugin.name, question, ...result };
  const optimizes = question === "solve" && hasObjective(plugin);
  if (!optimizes) delete verdict.cost;
  return { verdict, recording, optimizes, undoes: problem.undo !== undefined };
}
