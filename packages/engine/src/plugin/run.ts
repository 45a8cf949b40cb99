import { InputError, ProblemError, UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Limit } from "../contract/options.ts";
import type {
  Found,
  Plugin,
  Question,
  Request,
  RunOptions,
  RunResult,
} from "../contract/plugin.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import { objectiveOf } from "../model/model.ts";
import { isResult } from "../model/run.ts";
import { checkHowMany, checkOptions } from "../questions/options.ts";
import { refusal } from "../strategies/lookup.ts";
import { gapOf, withoutTargets } from "../support/targets.ts";
import { ask, type Answered, type Sink } from "./ask.ts";
import { withoutAssumed } from "./assumption.ts";
import { contestants, methodRefusal, strategyNames } from "./contestants.ts";
import { QUESTIONS } from "./define.ts";
import { callMethod } from "./method.ts";
import { validateInput } from "./read.ts";
import { verified } from "./verify.ts";
import { addWords } from "./words.ts";

/** Answers a request in some way. `strategy` is the name that the caller gave, or "auto". */
export type Solver = (
  input: unknown,
  strategy: string,
  request: Request,
  sink: Sink,
) => Promise<Answered>;

/**
 * Asks a question of a plugin, by a strategy or one of its methods, and verifies what comes back.
 *
 * @example
 * const result = await run(plugin, 10, { question: "count" });
 * result.count; // 89n
 */
export function run<Input, Answer, Raw>(
  plugin: Plugin<Input, Answer, Raw>,
  input: NoInfer<Raw>,
  options: NoInfer<RunOptions<Answer, CustomStrategy>> = {},
): Promise<RunResult<Answer>> {
  const { strategy, ...rest } = options as RunOptions<unknown, CustomStrategy>;
  const isCustom = typeof strategy === "object";
  const solver: Solver = isCustom
    ? (input, _, request, sink) => ask(plugin.problem, input, strategy, request, sink)
    : localSolver(plugin as Plugin);
  const named = isCustom ? rest : { ...rest, strategy };
  return runWith(solver, plugin as Plugin, input, named) as Promise<RunResult<Answer>>;
}

/** `run`, with the searching done by another solver: threads, say. */
export async function runWith(
  solver: Solver,
  plugin: Plugin,
  raw: unknown,
  options: RunOptions,
): Promise<RunResult> {
  const { strategy = "auto", onSolution } = options;
  const request = requestOf(plugin, options);
  const { question } = request;
  const input = await validateInput(plugin, raw);
  const refused = plugin.refuse?.(input, { question, svg: false });
  if (refused !== undefined) throw new InputError(refused);

  const solutions: Found<unknown>[] = [];
  let listed = 0;
  let asideMs = 0;
  const sink: Sink = (found) => {
    const started = performance.now();
    const solution = verified(plugin, input, found);
    listed++;
    const pending = onSolution ? onSolution(solution) : void solutions.push(solution);
    asideMs += performance.now() - started;
    return pending;
  };
  const outcome = await solver(input, strategy, request, sink).catch((thrown: unknown) => {
    addWords(thrown, plugin, input);
    throw thrown;
  });
  const { status } = outcome;
  const stats = { nodes: 0, ...outcome.stats, ms: Math.max(0, (outcome.stats?.ms ?? 0) - asideMs) };
  const result: RunResult = {
    plugin: plugin.name,
    question,
    strategy: outcome.strategy,
    status,
    stats,
  };

  if (outcome.notices) result.notices = outcome.notices;
  const reason = "reason" in outcome ? outcome.reason : undefined;
  const why = status === "infeasible" ? (reason ?? plugin.explain?.(input)) : reason;
  if (why !== undefined) result.reason = why;
  // A problem's answer may be undefined, and then only its moves show that a solution was found.
  const isFound = status !== "stopped" || outcome.moves !== undefined;
  if ("answer" in outcome && (outcome.answer !== undefined || isFound)) {
    Object.assign(result, verified(plugin, input, outcome as Found<unknown>));
  }
  if (outcome.moves && objectiveOf(plugin.problem)) {
    result.moves = outcome.moves;
    if (outcome.named) result.named = outcome.named;
  }
  if ("bound" in outcome && outcome.bound !== undefined) result.bound = outcome.bound;
  if (status === "stopped") Object.assign(result, gapOf(result.cost, result.bound));
  if (question === "all") {
    result[status === "stopped" ? "atLeast" : "count"] = BigInt(listed);
    if (!onSolution) result.solutions = solutions;
    return withoutAssumed(plugin, input, request, result);
  }
  if ("count" in outcome && outcome.count !== undefined) result.count = outcome.count;
  if ("atLeast" in outcome && outcome.atLeast !== undefined) result.atLeast = outcome.atLeast;
  if (question === "best" || question === "sample") {
    const found = "solutions" in outcome ? (outcome.solutions ?? []) : [];
    result.solutions = Array.from(found, (solution) => verified(plugin, input, solution));
  }
  return withoutAssumed(plugin, input, request, result);
}

function requestOf(plugin: Plugin, options: RunOptions): Request {
  const { question = plugin.question ?? "solve", n, onSolution, strategy: _, ...rest } = options;
  if (!QUESTIONS.includes(question))
    throw new UsageError(unknownName("question", question, QUESTIONS));
  checkOptions(plugin.problem, question, rest);
  if (n !== undefined && question !== "best" && question !== "sample") {
    throw new UsageError(`the option "n" means nothing to "${question}"`);
  }
  if (onSolution && question !== "all") {
    throw new UsageError(`the option "onSolution" means nothing to "${question}"`);
  }
  checkHowMany("the number of solutions", n ?? 1, 1);
  const { atMost, start, ...engineOptions } = rest;
  const given = Object.entries(rest.limit ?? {}).filter(([, value]) => value !== undefined);
  // The plugin's own limits are for all of its questions.
  const own = question === "solve" ? plugin.limit : withoutTargets(plugin.limit ?? {});
  const limit: Limit = { ...own, ...Object.fromEntries(given) };
  const asked = { question, n: n ?? 1, atMost };
  const moves = isResult(start) ? start.moves : start;
  const handed = { ...engineOptions, ...(moves && { start: moves }), limit };
  return { ...asked, options: handed, ...(isResult(start) && { earlier: start }) };
}

/** What the plugin means by `auto`. A pick that cannot answer this question leaves it to the engine. */
export function pickOf(plugin: Plugin, input: unknown, question: Question): string {
  const name = plugin.auto?.(input, question) ?? "auto";
  if (name === "auto") return name;
  const all = contestants(plugin, input, question);
  const picked = all.find((contestant) => contestant.name === name);
  if (picked) return picked.refusal === undefined ? name : "auto";
  const names = all.map((contestant) => contestant.name);
  throw new ProblemError(`${plugin.name}: "auto" gave an ${unknownName("strategy", name, names)}`);
}

export function localSolver(plugin: Plugin): Solver {
  return async (input, given, request, sink) => {
    const { question } = request;
    // The moves of `start` are those of the plugin's problem, which a method need not know.
    const name =
      given === "auto" && !request.options.start && !request.earlier
        ? pickOf(plugin, input, question)
        : given;
    const methods = plugin.methods ?? {};
    const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
    if (!strategyNames(plugin).includes(name)) {
      throw new UsageError(unknownName("strategy", name, strategyNames(plugin)));
    }
    const reason = method
      ? methodRefusal(method, input, question)
      : name !== "auto" && refusal(plugin.problem, question, name);
    const working =
      reason && contestants(plugin, input, question).filter((other) => !other.refusal);
    if (working && working.length > 0) {
      const names = working.map((other) => other.name).join(", ");
      throw new UsageError(
        `"${name}" cannot answer "${question}" here: ${reason}; use ${names} or auto`,
      );
    }
    if (!method || reason) return ask(plugin.problem, input, method ? "auto" : name, request, sink);
    const outcome = await callMethod(plugin, name, input, request, sink);
    return { ...outcome, moves: undefined, strategy: name };
  };
}
