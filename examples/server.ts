// A server that searches while it serves others, and gives up when its client leaves.
// Run it with: npx jiti examples/server.ts
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineProblem, solveAsync } from "backtrail";

// Share jobs between two machines, so that the later one ends soonest.
const schedule = defineProblem({
  initial: (_jobs: number[]) => ({ next: 0, first: 0, second: 0 }),
  moves(_, offer) {
    offer(1);
    offer(2);
  },
  apply(state, machine, jobs) {
    if (machine === 1) state.first += jobs[state.next++];
    else state.second += jobs[state.next++];
  },
  isGoal: (state, jobs) => state.next === jobs.length,
  minimize: { score: (state) => Math.max(state.first, state.second) },
});

const log = new EventEmitter();

const server = createServer(async (request, response) => {
  const jobs = new URL(request.url!, "http://localhost").searchParams.getAll("job").map(Number);
  if (!jobs.every(Number.isFinite)) return response.writeHead(400).end("a job is a number");

  const leaving = new AbortController();
  response.on("close", () => leaving.abort());
  log.emit("started");
  const result = await solveAsync(schedule, jobs, {
    signal: leaving.signal,
    limit: { ms: 30_000, memoryMb: 64 },
  });
  log.emit("ended", result.status === "stopped" ? result.reason : result.status);
  response.end(JSON.stringify({ status: result.status, cost: result.cost }));
});
await once(server.listen(0, "127.0.0.1"), "listening");

function ask(jobs: number[], signal?: AbortSignal): Promise<unknown> {
  const { port } = server.address() as AddressInfo;
  const query = jobs.map((job) => `job=${job}`).join("&");
  return fetch(`http://127.0.0.1:${port}/?${query}`, { signal }).then((reply) => reply.json());
}

// One client asks for 2^60 schedules to be tried. Another is answered meanwhile.
const impatient = new AbortController();
ask(Array(60).fill(1), impatient.signal).catch(() => {});
await once(log, "started");
console.log(JSON.stringify(await ask([3, 3, 2, 2, 2])));

// The first client leaves, and its search ends.
impatient.abort();
console.log(...(await once(log, "ended")));
server.close();
