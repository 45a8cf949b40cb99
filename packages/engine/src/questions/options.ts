import { UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Limit, Options } from "../contract/options.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { objectiveOf } from "../model/model.ts";
import type { Asked } from "../strategies/lookup.ts";
import { TARGETS } from "../support/targets.ts";

type Rule = [isValid: (value: unknown) => boolean, expected: string];

const isAmount = (value: unknown): value is number => typeof value === "number" && value >= 0;
const isWhole = (value: unknown): boolean => isAmount(value) && Math.floor(value) === value;
const FUNCTION: Rule = [(value) => typeof value === "function", "a function"];

function isStart(value: unknown): boolean {
  if (Array.isArray(value)) return true;
  if (typeof value !== "object" || value === null) return false;
  const { moves = [] } = value as { moves?: unknown };
  return (
    Array.isArray(moves) && ["moves", "answer", "named", "status"].some((field) => field in value)
  );
}

const LIMITS: Record<string, Rule> = {
  ms: [isAmount, "a number, 0 or more"],
  nodes: [isWhole, "a whole number, 0 or more"],
  memoryMb: [(value) => isAmount(value) && value > 0, "a number above 0"],
  gap: [(value) => isAmount(value) && value < 1, "a share from 0 to below 1, such as 0.05 for 5%"],
  cost: [Number.isFinite, "a number"],
  stallMs: [isAmount, "a number, 0 or more"],
  solutions: [(value) => isWhole(value) && value !== 0, "a whole number, 1 or more"],
};

const OPTIONS: Record<string, Rule> = {
  strategy: [
    (value) =>
      typeof value === "string" ||
      (typeof value === "object" && value !== null && "search" in value),
    "a name, or what defineStrategy gives",
  ],
  limit: [(value) => typeof value === "object" && value !== null, "an object such as { ms: 1000 }"],
  signal: [
    (value) => typeof value === "object" && value !== null && "aborted" in value,
    "an AbortSignal",
  ],
  seed: [Number.isSafeInteger, "a whole number"],
  start: [isStart, "an earlier result, its `moves`, or { answer }"],
  shuffle: [(value) => typeof value === "boolean", "true or false"],
  betterThan: [(value) => typeof value === "number" && !Number.isNaN(value), "a number"],
  tolerance: [(value) => isAmount(value) && value < Infinity, "a number, 0 or more"],
  atMost: [
    (value) => (typeof value === "bigint" || isWhole(value)) && (value as number) >= 1,
    "a whole number, 1 or more",
  ],
  onImproved: FUNCTION,
  onProgress: FUNCTION,
};

/** The options that only some questions take. */
const TAKEN_BY: Record<string, readonly Asked[] | undefined> = {
  betterThan: ["solve", "best", "all"],
  onImproved: ["solve", "best"],
  atMost: ["count"],
  start: ["solve"],
  shuffle: ["solve", "best", "all"],
};

function checkRules(kind: string, values: object, rules: Record<string, Rule>): void {
  for (const name in values) {
    if (!Object.hasOwn(rules, name))
      throw new UsageError(unknownName(kind, name, Object.keys(rules)));
    const value: unknown = Reflect.get(values, name);
    if (value !== undefined && !rules[name][0](value)) {
      throw new UsageError(`the ${kind} "${name}" must be ${rules[name][1]}`);
    }
  }
}

function checkGiven(
  options: unknown,
  rules: Record<string, Rule>,
  question: string,
  limits = LIMITS,
): Record<string, unknown> {
  if (typeof options !== "object" || options === null)
    throw new UsageError("options must be an object");
  checkRules("option", options, rules);
  const given = options as Record<string, unknown>;
  if (!given.limit) return given;
  checkRules("limit", given.limit, limits);
  const target = TARGETS.find((name) => (given.limit as Limit)[name] !== undefined);
  if (target && question !== "solve")
    throw new UsageError(`the limit "${target}" means nothing to "${question}"`);
  return given;
}

export function checkOptions(problem: AnyProblem, question: Asked, options: unknown): void {
  const given = checkGiven(options, OPTIONS, question);
  for (const name in given) {
    if (given[name] !== undefined && TAKEN_BY[name]?.includes(question) === false) {
      throw new UsageError(`the option "${name}" means nothing to "${question}"`);
    }
  }
  if (objectiveOf(problem)) return;
  const { betterThan, limit } = given as Options;
  const ofCosts = { betterThan, "limit.gap": limit?.gap, "limit.cost": limit?.cost };
  for (const [name, value] of Object.entries(ofCosts)) {
    if (value !== undefined)
      throw new UsageError(`"${name}" needs a problem with "minimize" or "maximize"`);
  }
}

export function checkExploreOptions(options: unknown): void {
  const { limit, signal, tolerance, onProgress } = OPTIONS;
  checkGiven(options, { maxCost: LIMITS.ms, limit, signal, tolerance, onProgress }, "explore");
}

export function checkGameOptions(options: unknown): void {
  const { limit, signal, seed, onImproved } = OPTIONS;
  const strategy: Rule = [(value) => typeof value === "string", "a name"];
  const after: Rule = [Array.isArray, "an array of the moves played so far"];
  const rules = { strategy, limit, signal, seed, onImproved, after };
  checkGiven(options, rules, "bestMove", { ...LIMITS, depth: LIMITS.nodes });
}

const MOST_SOLUTIONS = 10_000_000;

export function checkHowMany(name: string, value: unknown, least: number): void {
  if (!isWhole(value) || (value as number) < least || (value as number) > MOST_SOLUTIONS) {
    throw new UsageError(`${name} must be a whole number from ${least} to 10,000,000`);
  }
}
