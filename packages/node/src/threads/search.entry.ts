import { parentPort, workerData } from "node:worker_threads";
import { UsageError } from "backtrail";
import { validateInput } from "#engine";
import { resolvePlugin } from "../resolve.ts";
import { rebuild } from "../scale/flat.ts";
import { pack } from "../scale/packing.ts";
import { loadProblem } from "../scale/problems.ts";
import type { Setup, Task } from "../scale/protocol.ts";
import { toFailure } from "../scale/transport.ts";
import { Board } from "./board.ts";
import type { Message } from "./worker-slot.ts";
import { Searcher } from "./searcher.ts";

const MOST_UNREAD_BATCHES = 16;

const { setup, buffer } = workerData as { setup: Setup; buffer: SharedArrayBuffer };
const board = new Board(buffer);
const send = (message: Message): void => parentPort!.postMessage(message);

async function prepare({ source, raw, query, expected }: Setup): Promise<Searcher> {
  const plugin = await resolvePlugin(source);
  const differs = (): Error =>
    new UsageError(`this copy of ${plugin.name} is not the one that the run began with`);
  if (expected.source !== undefined) {
    const { sourceDigest } = await import("../checkpoint/source.ts");
    if ((await sourceDigest(source)) !== expected.source) throw differs();
  }
  const input = await validateInput(plugin, rebuild(raw));
  const model = await loadProblem(plugin, query.model);
  if (expected.behaviour !== undefined) {
    const { Probe } = await import("../checkpoint/probe.ts");
    if (new Probe(model, input).behaviour() !== expected.behaviour) throw differs();
  }
  return new Searcher(model, input, setup, board);
}

function work(searcher: Searcher, task: Task): void {
  try {
    for (const report of searcher.search(task)) {
      if (!report) continue;
      if (report.solutions.length > 0) board.noteUnread(1);
      send({ report: pack(report, "an answer") });
      board.waitForReader(MOST_UNREAD_BATCHES);
    }
  } catch (thrown) {
    send({ failure: toFailure(thrown) });
  }
}

try {
  const searcher = await prepare(setup);
  parentPort!.on("message", (task: Task) => work(searcher, task));
  send({ isReady: true });
} catch (thrown) {
  send({ failure: toFailure(thrown) });
}
