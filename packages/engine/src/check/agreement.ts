import type { Question, RunResult } from "../contract/plugin.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { problemFor } from "../model/direction.ts";
import { objectiveOf } from "../model/model.ts";
import { contestants } from "../plugin/contestants.ts";
import { run } from "../plugin/run.ts";
import { describeError, Violation } from "./findings.ts";
import { differs, exceeds } from "./graph.ts";
import type { Truth } from "./model.ts";
import type { Session } from "./session.ts";

const QUESTIONS: Question[] = ["solve", "count", "best", "sample", "all"];
const SOLUTIONS_ASKED = 3;
const MOST_LISTED = 2000n;
/** The engine's nodes are this many times cheaper than the oracle's. */
const NODES_A_STEP = 50;
/** `auto` is what the examples are held to, so it gets this many shares of the time. */
const AUTO_SHARES = 8;

export type Fact = "cost" | "best" | "count";

/** What a result proves. */
function factsOf({ question, status, cost, count, solutions }: RunResult): Omit<Truth, "source"> {
  if (status === "stopped") return {};
  if (status === "infeasible") return { cost: null };
  if (question === "solve") return { cost };
  return question === "best"
    ? { best: solutions?.map((found) => found.cost as number) }
    : { count };
}

function isSame(left: Truth[Fact], right: Truth[Fact]): boolean {
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((cost, at) => isSame(cost, right[at]));
  }
  return typeof left === "number" && typeof right === "number"
    ? !differs(left, right)
    : left === right;
}

/** Puts every question to every strategy and method, on one input after another. */
export class Jury {
  /** By name: whether it has ever given something to compare. */
  private readonly heard = new Map<string, boolean>();
  private readonly session: Session;
  /** With the objective that the last input gave it. */
  problem: AnyProblem;
  private known: { [Name in Fact]?: { value: Truth[Fact]; source: string } } = {};

  constructor(session: Session) {
    this.session = session;
    this.problem = session.plugin.problem;
  }

  get silent(): string[] {
    return [...this.heard].filter(([, isHeard]) => !isHeard).map(([name]) => name);
  }

  /** What is established about the last input. */
  fact<Name extends Fact>(name: Name): Truth[Name] {
    return this.known[name]?.value as Truth[Name];
  }

  /** Gives the results that came. Throws a `Violation`. */
  async hear(raw: unknown, input: unknown, truth: Truth, ms: number): Promise<RunResult[]> {
    const { options } = this.session;
    this.problem = problemFor(this.session.plugin.problem, input);
    const plugin = { ...this.session.plugin, problem: this.problem };
    const deadline = performance.now() + ms;
    this.known = {};
    const { problem } = plugin;
    const data = problem.needsAuto && problem.prepare ? problem.prepare(input) : input;
    const needsAuto = (question: Question): boolean =>
      problem.needsAuto?.(question === "sample" ? "count" : question, data) !== undefined;
    // The tree's own facts do not hold where only the problem's strategy can answer.
    const { cost, source } = truth;
    this.learn(needsAuto("count") ? { cost } : truth, source);
    for (const name of Object.keys(plugin.methods ?? {}))
      this.heard.set(name, this.heard.get(name) ?? false);
    const runs = QUESTIONS.flatMap((question) => {
      if (plugin.refuse?.(input, { question, svg: false }) !== undefined) return [];
      const names = contestants(plugin, input, question)
        .filter(({ refusal }) => !refusal)
        .map(({ name }) => name);
      if (names.length === 0 || (question === "sample" && needsAuto(question))) return [];
      return ["auto", ...(needsAuto(question) ? [] : names)].map((strategy) => ({
        question,
        strategy,
      }));
    });
    const results: RunResult[] = [];
    for (const [index, { question, strategy }] of runs.entries()) {
      if (question === "all" && (this.fact("count") ?? Infinity) > MOST_LISTED) continue;
      this.heard.set(strategy, this.heard.get(strategy) ?? false);
      const left = Math.max(0, deadline - performance.now());
      const shares = strategy === "auto" || plugin.methods?.[strategy] ? AUTO_SHARES : 1;
      const limit = {
        ms: (left * shares) / (runs.length - index + shares),
        nodes: this.session.share(1).nodes * NODES_A_STEP * shares,
      };
      if (left === 0 || options.signal?.aborted) continue;
      const n = question === "best" || question === "sample" ? SOLUTIONS_ASKED : undefined;
      const who = `${question} by ${strategy}`;
      try {
        results.push(
          await run(plugin, raw, {
            question,
            strategy,
            n,
            limit,
            seed: options.seed,
            signal: options.signal,
          }),
        );
      } catch (error) {
        const message = describeError(error);
        // A strategy that calls no `undo` rightly refuses what only that can restore.
        if (this.problem.undo && strategy !== "auto" && message.includes("cannot be seen")) {
          this.heard.delete(strategy);
          continue;
        }
        throw new Violation(
          message.includes('"verify"') ? "verify" : "agreement",
          `${who} failed: ${message}`,
        );
      }
      const result = results[results.length - 1];
      const isCompared = this.learn(factsOf(result), who) || this.weigh(result, who);
      if (isCompared) this.session.findings.tried("agreement");
      if (isCompared || result.status !== "stopped") this.heard.set(strategy, true);
    }
    return results;
  }

  /** Whether there was anything to compare it with. */
  private learn(facts: Omit<Truth, "source">, source: string): boolean {
    let isCompared = false;
    for (const name of ["cost", "best", "count"] as const) {
      const [value, earlier] = [facts[name], this.known[name]];
      if (value === undefined) continue;
      if (earlier && !isSame(value, earlier.value)) {
        throw new Violation(
          "agreement",
          `${source} finds ${this.word(name, value)}, but ${earlier.source} finds ${this.word(name, earlier.value)}`,
        );
      }
      isCompared ||= earlier !== undefined;
      this.known[name] ??= { value, source };
    }
    return isCompared;
  }

  /** A run that was stopped proves nothing, but what it does say must be true. */
  private weigh({ status, cost, bound, atLeast }: RunResult, who: string): boolean {
    if (status !== "stopped") return false;
    const sign = this.problem.maximize ? -1 : 1;
    const [optimum, count] = [this.fact("cost"), this.fact("count")];
    const fail = (claim: string, name: Fact): never => {
      throw new Violation(
        "agreement",
        `${who} stopped with ${claim}, but ${this.known[name]?.source} finds ${this.word(name, this.fact(name))}`,
      );
    };
    if (atLeast !== undefined && count !== undefined && atLeast > count)
      fail(`at least ${atLeast}`, "count");
    if (optimum === undefined) return false;
    const least = optimum === null ? Infinity : sign * optimum;
    if (cost !== undefined && exceeds(least, sign * cost)) fail(this.word("cost", cost), "cost");
    if (bound !== undefined && exceeds(sign * bound, least)) fail(`a bound of ${bound}`, "cost");
    return cost !== undefined;
  }

  private word(name: Fact, value: Truth[Fact]): string {
    if (value === null) return "no solution";
    if (name === "count") return `${String(value)} solution${value === 1n ? "" : "s"}`;
    if (Array.isArray(value)) return `the best costs ${value.join(", ")}`;
    return objectiveOf(this.problem) ? `a cost of ${String(value)}` : "a solution";
  }
}
