import { contestants, Replay, trace, wordsOf } from "#engine";
import { UsageError } from "backtrail";
import { type Jobs, type Verdict, watchable, type Watched } from "../protocol.ts";
import { createRecorder, type Recording } from "../tree/recording.ts";
import { type Context, limitFor } from "./context.ts";
import { read } from "./read.ts";

const SLICE_MS = 50;
const LONGEST_WORDS = 200;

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

  const { recording, onNode, ...observer } = createRecorder();
  const options = { question, strategy, seed, limit: limitFor(plugin, request) } as const;
  const search = trace(problem, input, { ...options, signal: context.signal }, onNode, observer);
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
  context.report({ isDrawing: true });
  const replay = new Replay(problem, input);
  const optimizes = question === "solve" && replay.hasObjective;
  if (!optimizes) delete verdict.cost;
  // A score is known only at a goal.
  if ((problem.minimize ?? problem.maximize)?.score)
    recording.cost = recording.cost.map((cost, node) =>
      recording.outcome[node] === "goal" ? cost : NaN,
    );
  const notice = nameMoves(recording, replay, wordsOf(plugin, input).describe);
  return { verdict, recording, optimizes, undoes: problem.undo !== undefined, notice };
}

/** Walks the recorded tree again, and puts its moves into words. Says why, if it cannot. */
function nameMoves(
  { depth, index, move, isWorded }: Recording,
  replay: Replay,
  describe: ReturnType<typeof wordsOf>["describe"],
): string | undefined {
  for (let node = 0; describe && node < depth.length; node++) {
    if (depth[node] === 0) continue;
    try {
      while (replay.depth >= depth[node]) replay.pop();
      const made = replay.move(index[node]);
      move[node] = replay
        .look((state, _, data) => describe(made, state, data))
        .slice(0, LONGEST_WORDS);
      isWorded[node] = true;
      if (depth[node + 1] > depth[node]) replay.push(index[node]);
    } catch (error) {
      return `The plugin's describe failed at node ${node + 1}: ${(error as Error).message}`;
    }
  }
  return undefined;
}
