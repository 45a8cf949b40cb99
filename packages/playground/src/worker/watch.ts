import { contestants, Replay, trace, wordsOf } from "#engine";
import { UsageError } from "backtrail";
import { type Failure, type Jobs, type Verdict, watchable, type Watched } from "../protocol.ts";
import { createRecorder, type Recording } from "../tree/recording.ts";
import { type Context, limitFor } from "./context.ts";
import { objectiveOf } from "./draw.ts";
import { describeFailure } from "./failure.ts";
import { read } from "./read.ts";

const SLICE_NODES = 64;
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

  const replay = new Replay(problem, input);
  const { describe } = wordsOf(plugin, input);
  const { recording, onNode, ...observer } = createRecorder();
  const options = { question, strategy, seed, limit: limitFor(plugin, request) } as const;
  const search = trace(problem, input, { ...options, signal: context.signal }, onNode, observer);
  let failure: Failure | undefined;
  let pauseAt = performance.now() + SLICE_MS;
  for (let [named, isOver] = [0, false]; !isOver;) {
    isOver = search.step(SLICE_NODES) || recording.cutOff;
    try {
      for (; named < recording.depth.length; named++)
        if (describe && !failure) nameMove(recording, named, replay, describe);
    } catch (error) {
      failure = await describeFailure(error, `describe failed at node ${named + 1}`);
    }
    if (performance.now() < pauseAt) continue;
    context.report({ progress: { nodes: recording.depth.length } });
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }

  // An answer may hold what cannot be sent to the page.
  const { answer: _answer, moves: _moves, ...result } = { answer: 0, moves: 0, ...search.result };
  const verdict: Verdict = { plugin: plugin.name, question, ...result };
  const optimizes = question === "solve" && replay.hasObjective;
  if (!optimizes) delete verdict.cost;
  // A score is known only at a goal.
  if ((problem.minimize ?? problem.maximize)?.score)
    recording.cost = recording.cost.map((cost, node) =>
      recording.outcome[node] === "goal" ? cost : NaN,
    );
  const objective = optimizes ? objectiveOf(plugin) : undefined;
  return { verdict, recording, objective, undoes: problem.undo !== undefined, failure };
}

/** Puts a node's move into words. The replay follows the search, so nodes must come in order. */
function nameMove(
  { depth, index, move, isWorded }: Recording,
  node: number,
  replay: Replay,
  describe: NonNullable<ReturnType<typeof wordsOf>["describe"]>,
): void {
  if (depth[node] === 0) return;
  while (replay.depth >= depth[node]) replay.pop();
  if (replay.depth < depth[node] - 1) replay.push(index[node - 1]);
  const made = replay.move(index[node]);
  move[node] = replay.look((state, _, data) => describe(made, state, data)).slice(0, LONGEST_WORDS);
  isWorded[node] = true;
}
