import { fork, type ChildProcess } from "node:child_process";
import { entryUrl } from "#node";
import { formatTime } from "../shared/format.ts";
import { OUT_OF_MEMORY, type Orders, type Reply, type Task } from "./protocol.ts";

const LOADING_MS = 30_000;
const ENGINE_MEMORY_MB = 2048;
const POLL_MS = 50;

/** How a contestant's process failed to carry out an order. */
export class Failure extends Error {
  readonly status: "error" | "killed" | "aborted";

  constructor(status: Failure["status"], reason: string) {
    super(reason);
    this.status = status;
  }
}

/** A contestant's process, seen from the comparison. Whoever makes one calls `end`. */
export class ContestantProcess {
  readonly #task: Task;
  readonly #signal: { readonly aborted: boolean } | undefined;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  /** Resolves at the first error or exit, which may come between orders. */
  readonly #failure: Promise<Failure>;
  #stderr = "";

  constructor(task: Task, signal: { readonly aborted: boolean } | undefined) {
    this.#task = task;
    this.#signal = signal;
    // Room for a table that is doubling at the engine's limit, and for Node itself.
    const mostBytes = (2 * (task.limit.memoryMb ?? ENGINE_MEMORY_MB) + 256) * 2 ** 20;
    const child = fork(entryUrl("contestant"), [String(process.pid), String(mostBytes)], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child = child;
    child.stderr?.on(
      "data",
      (chunk) => (this.#stderr = (this.#stderr + String(chunk)).slice(-20_000)),
    );
    this.#exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    this.#failure = new Promise((resolve) => {
      child.on("error", (error) => resolve(new Failure("error", error.message)));
      child.on("close", (code, killer) => resolve(this.#explainExit(code, killer)));
      child.on("message", (reply: Reply) => {
        if ("error" in reply) resolve(new Failure("error", reply.error));
      });
    });
  }

  #explainExit(code: number | null, killer: string | null): Failure {
    if (killer === "SIGINT") return new Failure("aborted", "interrupted");
    if (this.#stderr.includes(OUT_OF_MEMORY) || this.#stderr.includes("heap out of memory")) {
      return new Failure("killed", "ran out of memory");
    }
    const ending = killer ? `was ended by ${killer}` : `exited with code ${code}`;
    const words = /^(?:\w*Error|FATAL|# Fatal).*/m.exec(this.#stderr)?.[0];
    return new Failure("error", `its process ${ending}${words ? `: ${words}` : ""}`);
  }

  /** Gives one order, and throws a `Failure` unless it is carried out in time. */
  async order<Name extends keyof Orders>(
    name: Name,
    ...[argument]: Parameters<Orders[Name]>
  ): Promise<Awaited<ReturnType<Orders[Name]>>> {
    const limit = this.#task.limit.ms;
    const [allowed, reason] =
      name === "load"
        ? [LOADING_MS, `did not load in ${formatTime(LOADING_MS)}`]
        : [
            1.25 * limit + (name === "time" ? 3000 : 1000),
            `did not stop at the time limit of ${formatTime(limit)}`,
          ];
    let poll: NodeJS.Timeout | undefined;
    const answered = new Promise<{ value: unknown } | Failure>((resolve) => {
      // Counting polls leaves out the time for which the whole command was suspended.
      let polls = 0;
      poll = setInterval(() => {
        if (this.#signal?.aborted) resolve(new Failure("aborted", "interrupted"));
        else if (++polls * POLL_MS > allowed) resolve(new Failure("killed", reason));
      }, POLL_MS);
      this.#child.once("message", (reply: Reply) => "value" in reply && resolve(reply));
      // A failed send means that the process is gone, and its exit says why.
      this.#child.send([name, argument], () => {});
    });
    const reply = await Promise.race([this.#failure, answered]).finally(() => clearInterval(poll));
    if (reply instanceof Failure) throw reply;
    return reply.value as Awaited<ReturnType<Orders[Name]>>;
  }

  async end(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#exited;
    this.#child.stderr?.destroy();
  }
}
