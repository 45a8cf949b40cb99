import { LimitError, ProblemError } from "../contract/errors.ts";
import type { Found, Outcome, Plugin, Question, Request } from "../contract/plugin.ts";
import { problemFor } from "../model/direction.ts";
import { cutoffBelow } from "../model/ranking.ts";
import { Budget, Halt } from "../support/budget.ts";
import { SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";
import { ask, type Sink } from "./ask.ts";
import { withBudget } from "./budget.ts";
import { verified } from "./verify.ts";

const loading = /* @__PURE__ */ new WeakMap<object, Promise<unknown>>();

/** For each question: the statuses that answer it, and the member that each must bring. */
const SHAPES: Record<Question, Record<string, string>> = {
  solve: { solved: "answer", optimal: "answer", infeasible: "status", "none-better": "status" },
  best: { optimal: "solutions", infeasible: "status", "none-better": "status" },
  count: { complete: "count", capped: "count" },
  all: { complete: "solutions" },
  sample: { complete: "solutions", infeasible: "status" },
};

/** Runs a method, and holds what it gives to the request, which a simple method need not read. */
export async function callMethod(
  given: Plugin,
  name: string,
  input: unknown,
  request: Request,
  sink: Sink,
): Promise<Outcome<unknown>> {
  const method = given.methods![name];
  if (method.load) {
    if (!loading.has(method)) loading.set(method, Promise.resolve(method.load()));
    await loading.get(method)!.catch((error: unknown) => {
      loading.delete(method);
      throw error;
    });
  }
  if (method.problem) return ask(method.problem, input, method.strategy ?? "auto", request, sink);

  const budget = new Budget(request.options);
  const plugin = given.problem.direction
    ? { ...given, problem: problemFor(given.problem, input) }
    : given;
  let outcome: Outcome<unknown>;
  let stats: Outcome<unknown>["stats"];
  try {
    outcome = await withBudget(plugin, name, method)(input, request);
    checkShape(`${plugin.name}: the method "${name}"`, outcome, request.question, plugin);
    stats = outcome.stats;
    outcome = narrow(plugin, input, outcome, request);
    if (request.question === "all" && "solutions" in outcome)
      await drain(outcome.solutions ?? [], budget, sink);
  } catch (thrown) {
    if (!(thrown instanceof LimitError || thrown instanceof Halt)) throw thrown;
    outcome = { status: "stopped", reason: thrown.reason };
  }
  if (outcome.status === "stopped" && request.question === "count")
    outcome = { atLeast: 0n, ...outcome };
  return { ...outcome, stats: { ...stats, ms: performance.now() - budget.started } };
}

function checkShape(
  who: string,
  outcome: Outcome<unknown>,
  question: Question,
  { problem }: Plugin,
): void {
  const status = (outcome as Partial<Outcome<unknown>> | undefined)?.status;
  if (status === "stopped") return;
  const shapes = SHAPES[question];
  if (status === undefined || !Object.hasOwn(shapes, status)) {
    const statuses = [...Object.keys(shapes), "stopped"].join(", ");
    throw new ProblemError(`${who} must answer "${question}" with a "status" among: ${statuses}`);
  }
  if (!(shapes[status] in outcome))
    throw new ProblemError(`${who} said "${status}" without "${shapes[status]}"`);
  if (question === "count" && typeof (outcome as { count: unknown }).count !== "bigint") {
    throw new ProblemError(`${who} must give its count as a bigint`);
  }
  if (status === "solved" && (problem.minimize || problem.maximize)) {
    throw new ProblemError(
      `${who} said "solved", but with an objective it is "optimal" or else "stopped"`,
    );
  }
}

/** Applies `atMost` and `betterThan`. */
function narrow(
  plugin: Plugin,
  input: unknown,
  outcome: Outcome<unknown>,
  { question, atMost, options }: Request,
): Outcome<unknown> {
  if (
    question === "count" &&
    atMost !== undefined &&
    "count" in outcome &&
    outcome.count! >= atMost
  ) {
    return { status: "capped", count: BigInt(atMost) };
  }
  if (options.betterThan === undefined) return outcome;
  const sign = plugin.problem.maximize ? -1 : 1;
  const cutoff = cutoffBelow(sign * options.betterThan, options.tolerance);
  const isBetter = ({ answer, cost }: Partial<Found<unknown>>): boolean =>
    sign * (cost ?? verified(plugin, input, { answer }).cost) < cutoff;
  if ("solutions" in outcome && outcome.solutions) {
    const solutions = keep(outcome.solutions, isBetter);
    if (question === "all") return { ...outcome, solutions };
    const kept = [...solutions];
    return kept.length === 0 && outcome.status === "optimal"
      ? { status: "none-better" }
      : { ...outcome, solutions: kept };
  }
  if (!("answer" in outcome) || outcome.answer === undefined || isBetter(outcome)) return outcome;
  return outcome.status === "stopped"
    ? { ...outcome, answer: undefined, cost: undefined }
    : { status: "none-better" };
}

function* keep<Item>(items: Iterable<Item>, wanted: (item: Item) => boolean): Generator<Item> {
  for (const item of items) if (wanted(item)) yield item;
}

async function drain(
  solutions: Iterable<Found<unknown>>,
  budget: Budget,
  sink: Sink,
): Promise<void> {
  let until = performance.now() + SLICE_MS;
  for (const solution of solutions) {
    budget.check();
    const pending = sink(solution);
    if (pending) await pending;
    if (performance.now() < until) continue;
    await yieldToEventLoop();
    until = performance.now() + SLICE_MS;
  }
}
