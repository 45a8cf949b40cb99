// One contestant on one input. It does nothing between orders, so that others can be timed.
import { readFileSync } from "node:fs";
import { contestants, validateInput, withStrategies } from "#engine";
import { run, type Plugin } from "backtrail";
import { loadStrategy } from "backtrail/node";
import { resolvePlugin } from "#node";
import type { Orders, Reply, Task } from "../protocol.ts";
import { bareCall, verdictOf } from "./bare-call.ts";
import { describeError } from "./describe-error.ts";
import { History } from "./history.ts";
import type { Timer } from "./timing.ts";
import { startWatchdog } from "./watchdog.ts";

let task: Task;
let plugin: Plugin;
let input: unknown;
/** The contestant, or what the plugin means by `auto`. */
let name: string;
let timer: Timer | undefined;

/** On Linux, `maxRSS` starts from the size of the parent process. */
function peakBytes(): number {
  try {
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
  } catch {
    return 1024 * process.resourceUsage().maxRSS;
  }
}

function pickOfAuto(): string {
  const pick = plugin.auto?.(input, task.question);
  const able = contestants(plugin, input, task.question).filter(({ refusal }) => !refusal);
  return able.find((each) => each.name === pick)?.name ?? "auto";
}

const orders: Orders = {
  async load(given) {
    task = given;
    plugin = await resolvePlugin(task.source);
    if (task.strategyFile) plugin = withStrategies(plugin, [await loadStrategy(task.strategyFile)]);
    input = await validateInput(plugin, task.raw);
    name = task.strategy === "auto" ? pickOfAuto() : task.strategy;
    await plugin.methods?.[name]?.load?.();
  },

  async answer() {
    const { question, strategy, limit, n, seed } = task;
    const history = new History();
    const hasObjective = Boolean(plugin.problem.minimize ?? plugin.problem.maximize);
    const start = performance.now();
    const record = (news: { cost?: number; bound?: number }): void =>
      history.record(performance.now() - start, news);
    const result = await run(plugin, task.raw, {
      question,
      strategy,
      limit,
      seed,
      ...(question === "best" || question === "sample" ? { n } : {}),
      ...(question === "all" ? { onSolution() {} } : {}),
      ...(question === "solve" && hasObjective ? { onImproved: record, onProgress: record } : {}),
    });
    const verdict = verdictOf(result, task);
    if (!hasObjective) verdict.cost = undefined;
    else if (question === "solve")
      record({
        cost: result.cost,
        bound: result.status === "optimal" ? result.cost : result.bound,
      });
    return {
      ...verdict,
      ms: result.stats.ms,
      nodes: result.stats.nodes || undefined,
      history: history.since(performance.now() - start - result.stats.ms),
      peakBytes: peakBytes(),
    };
  },

  async time() {
    // benchmark.js and lodash load only now, so that they are no part of the peak memory.
    timer ??= new (await import("./timing.ts")).Timer(bareCall(plugin, input, name, task));
    const { outcome, ...timing } = await timer.time();
    return { ...timing, verdict: verdictOf(outcome, task) };
  },
};

function reply(message: Reply): void {
  process.send?.(message);
}

function fail(error: unknown): void {
  reply({ error: describeError(error, task.strategyFile ?? task.source) });
}

const watching = startWatchdog(Number(process.argv[2]), Number(process.argv[3]));
// Ctrl-C reaches every process of the terminal, and it is for the parent to act on.
process.on("SIGINT", () => {});
process.on("uncaughtException", fail);
process.on("message", ([order, argument]: [keyof Orders, never]) => {
  watching.then<unknown>(() => orders[order](argument)).then((value) => reply({ value }), fail);
});
