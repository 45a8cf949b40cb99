import type { Found, MethodBudget, Remainder, Spent } from "../contract/budget.ts";
import { LimitError } from "../contract/errors.ts";
import type { Outcome, Plugin, Request } from "../contract/plugin.ts";
import type { StopReason } from "../contract/results.ts";
import { Ranking } from "../model/ranking.ts";
import { Service } from "../model/service.ts";
import { Budget, Halt } from "../support/budget.ts";
import { PROGRESS_MS, SLICE_MS, yieldToEventLoop } from "../support/event-loop.ts";
import { show } from "../support/show.ts";
import { hasTargets, Targets, withoutTargets } from "../support/targets.ts";
import { verified } from "./verify.ts";

/** Single nodes are taken to be quick, so progress is looked at once in so many. */
const NODES_A_LOOK = 64;

type Run = (input: unknown, request: Request) => Outcome<unknown> | Promise<Outcome<unknown>>;

const budgeted = /* @__PURE__ */ new WeakSet<Run>();

/**
 * A method's `run`, which gives itself a budget. It is a new one at each call, since a caller may
 * have built the request, or changed the options of one that it was given.
 */
export function withBudget(plugin: Plugin, name: string, method: { run: Run }): Run {
  const { run } = method;
  if (budgeted.has(run)) return run;
  function call(input: unknown, request: Request): ReturnType<Run> {
    const budget = new MethodRun(plugin, name, input, request);
    try {
      const outcome = run.call(method, input, { ...request, options: budget.options, budget });
      if (!(outcome instanceof Promise)) return budget.complete(outcome);
      return outcome.then(
        (settled) => budget.complete(settled),
        (thrown: unknown) => budget.recover(thrown),
      );
    } catch (thrown) {
      return budget.recover(thrown);
    }
  }
  budgeted.add(call);
  return call;
}

/** One call of a method. */
class MethodRun extends Service implements MethodBudget {
  readonly #plugin: Plugin;
  readonly #name: string;
  readonly #input: unknown;
  readonly #request: Request;
  readonly #limits: Budget;
  readonly #ranking: Ranking<Required<Found<unknown>>>;
  #pauseAt: number;
  #progressAt: number;

  constructor(plugin: Plugin, name: string, input: unknown, request: Request) {
    const { options, question, n } = request;
    const ranking = new Ranking<Required<Found<unknown>>>(
      plugin.problem,
      options,
      question === "best" ? n : 1,
    );
    super(`${plugin.name}: the method "${name}"`, ranking, options.seed);
    this.#ranking = ranking;
    this.#plugin = plugin;
    this.#name = name;
    this.#input = input;
    this.#limits = new Budget(options);
    this.#request = { ...request, options: this.#watched(options) };
    this.#pauseAt = this.#limits.started + SLICE_MS;
    this.#progressAt = this.#limits.started + PROGRESS_MS;
  }

  /** The request's, as the method is to see them. */
  get options(): Request["options"] {
    return this.#request.options;
  }

  get msLeft(): number {
    this.#watchBound();
    return this.#limits.msLeft;
  }

  get isPauseDue(): boolean {
    return performance.now() >= this.#pauseAt;
  }

  spend(nodes = 1): void {
    this.checkNodes(nodes);
    const limits = this.#limits;
    const isQuick = nodes === 1 && limits.nodes % NODES_A_LOOK !== 0 && !limits.targets;
    try {
      this.#watchBound();
      if (!isQuick) limits.check();
      limits.spend(nodes);
    } catch (thrown) {
      throw thrown instanceof Halt ? this.#limit(thrown.reason) : thrown;
    }
    if (!isQuick && this.#request.options.onProgress && performance.now() >= this.#progressAt) {
      this.#showProgress(0);
    }
  }

  pause(): Promise<void> | undefined {
    this.spend(0);
    if (!this.isPauseDue) return undefined;
    return yieldToEventLoop().then(() => {
      this.#pauseAt = performance.now() + SLICE_MS;
      this.spend(0);
    });
  }

  hold(bytes: number, mostMb = Infinity): void {
    if (bytes > Math.min(this.#limits.maxBytes, mostMb * 2 ** 20)) throw this.#limit("memory");
  }

  report(found: Found<unknown>): boolean {
    const { question, options } = this.#request;
    if (question !== "solve" && question !== "best") {
      throw this.fault(`reported an answer, which means nothing to "${question}"`);
    }
    if (typeof found !== "object" || found === null || !("answer" in found)) {
      throw this.fault(`reported ${show(found)}; it may report { answer, cost }`);
    }
    const { answer, cost = verified(this.#plugin, this.#input, found).cost } = found;
    this.checkNumber("cost", cost);
    if (!this.beats(cost)) return false;
    if (this.#ranking.keep({ answer, cost })) options.onImproved?.({ answer, cost });
    return true;
  }

  delegate<Result extends Spent | Promise<Spent>>(search: (options: Remainder) => Result): Result {
    const { limit, signal, seed, tolerance, onProgress } = this.#request.options;
    const limits = this.#limits;
    const result = search({
      limit: {
        ms: limit?.ms && Math.max(0, limits.msLeft),
        nodes: limit?.nodes && Math.max(0, limit.nodes - limits.nodes),
        memoryMb: limit?.memoryMb,
      },
      signal,
      seed,
      tolerance,
      onProgress: onProgress && (({ nodes }): void => this.#showProgress(nodes)),
    });
    const count = (spent: Spent): Spent => {
      limits.nodes += spent.stats.nodes;
      return spent;
    };
    return (result instanceof Promise ? result.then(count) : count(result)) as Result;
  }

  /** Adds what the method has spent and, if it stopped, what it reported and left unsaid. */
  complete(outcome: Outcome<unknown>): Outcome<unknown> {
    if (typeof outcome !== "object" || outcome === null) return outcome;
    const nodes = Math.max(this.#limits.nodes, outcome.stats?.nodes ?? 0);
    const stats = { ...outcome.stats, nodes };
    if (outcome.status !== "stopped") return { ...outcome, stats };
    const { question } = this.#request;
    const { solutions, hasObjective, sign } = this.#ranking;
    const [best] = solutions;
    if (best && !hasObjective) return { status: "solved", answer: best.answer, stats };
    const bound = outcome.bound ?? this.#ranking.boundWith(this.lower);
    const isBeaten = outcome.answer === undefined || sign * (best?.cost - outcome.cost!) < 0;
    return {
      ...(question === "count" && { atLeast: 0n }),
      ...(question === "best" && { solutions }),
      ...outcome,
      // A method hears of a target as a signal, or as the end of its time.
      reason:
        (["aborted", "time"].includes(outcome.reason) && this.#limits.targets?.reason) ||
        outcome.reason,
      ...(question === "solve" && isBeaten && best),
      ...(bound !== undefined && { bound }),
      stats,
    };
  }

  recover(thrown: unknown): Outcome<unknown> {
    if (!(thrown instanceof LimitError)) throw thrown;
    return this.complete({ status: "stopped", reason: thrown.reason });
  }

  #showProgress(innerNodes: number): void {
    const cost = this.#ranking.solutions.at(0)?.cost;
    const bound = this.#ranking.boundWith(this.lower);
    this.#request.options.onProgress?.({
      strategy: this.#name,
      nodes: this.#limits.nodes + innerNodes,
      ms: performance.now() - this.#limits.started,
      ...(cost !== undefined && { cost }),
      ...(bound !== undefined && { bound }),
    });
    this.#progressAt = performance.now() + PROGRESS_MS;
  }

  /** Targets reach a method by its `signal`, since it may hand `limit` to a memo or a count. */
  #watched(options: Request["options"]): Request["options"] {
    const { limit, signal, tolerance } = options;
    const { minimize, maximize } = this.#plugin.problem;
    if (!hasTargets(limit)) return options;
    const plain = { ...options, limit: withoutTargets(limit) };
    if (!(minimize ?? maximize)) return plain;
    const targets = (this.#limits.targets = new Targets(limit, maximize ? -1 : 1, tolerance));
    const isMet = (): boolean => {
      this.#watchBound();
      return targets.reason !== undefined;
    };
    return {
      ...plain,
      signal: {
        get aborted() {
          return Boolean(signal?.aborted) || isMet();
        },
      },
      onImproved: (found) => {
        targets.noteCost(found.cost ?? verified(this.#plugin, this.#input, found).cost);
        options.onImproved?.(found);
      },
      onProgress: (progress) => {
        targets.watchBound(() => progress.bound);
        options.onProgress?.(progress);
      },
    };
  }

  #watchBound(): void {
    this.#limits.targets?.watchBound(() => this.#ranking.boundWith(this.lower));
  }

  #limit(reason: StopReason): LimitError {
    return new LimitError(`the method "${this.#name}" was stopped: ${reason}`, reason);
  }
}
