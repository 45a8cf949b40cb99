import { QUESTIONS, strategyNames, unknownName } from "#engine";
import { UsageError, type Plugin } from "backtrail";
import type { CompareOptions, Instance } from "./types.ts";

const OPTIONS = [
  "question",
  "strategies",
  "limit",
  "n",
  "seed",
  "repeats",
  "baseline",
  "signal",
  "onProgress",
];
const INSTANCE_FIELDS = ["input", "name", "size", "optimum", "tolerance"];

function checkNames(kind: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(unknownName(kind, unknown, known));
}

function checkWhole(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(Number.isSafeInteger(value) && value >= least)) {
    throw new UsageError(`${name} must be a whole number${least > 0 ? `, at least ${least}` : ""}`);
  }
}

function checkInstance(instance: Instance): void {
  checkNames("instance field", Object.keys(instance), INSTANCE_FIELDS);
  const { name = "", size = 0, optimum = 0, tolerance = 0 } = instance;
  if (typeof name !== "string") throw new UsageError("an instance's name must be a string");
  if (![size, tolerance, optimum === "infeasible" ? 0 : optimum].every(Number.isFinite)) {
    throw new UsageError("an instance's size, optimum and tolerance must be finite numbers");
  }
}

/** A mistake in the call is found here once, and not by every row. */
export function checkCall(
  plugin: Plugin,
  instances: readonly Instance[],
  options: CompareOptions,
): void {
  const isInstance = (each: unknown): boolean =>
    typeof each === "object" && each !== null && "input" in each;
  if (!Array.isArray(instances) || instances.length === 0 || !instances.every(isInstance)) {
    throw new UsageError("compare takes a list of one or more instances, each as { input }");
  }
  for (const instance of instances as Instance[]) checkInstance(instance);
  const { question, strategies, limit = {} } = options;
  checkNames("option", Object.keys(options), OPTIONS);
  checkNames("limit", Object.keys(limit), ["ms", "nodes", "memoryMb"]);
  checkNames("question", question ? [question] : [], QUESTIONS);
  if (strategies !== undefined && (!Array.isArray(strategies) || strategies.length === 0)) {
    throw new UsageError("strategies must be a list of one or more names");
  }
  if (strategies?.some((each) => typeof each !== "string")) {
    throw new UsageError(
      "compare takes a strategy by its name or its file's path, since each contestant loads it in a process of its own",
    );
  }
  for (const [name, value] of Object.entries(limit)) {
    if (value !== undefined && !(typeof value === "number" && value > 0))
      throw new UsageError(`limit.${name} must be above 0`);
  }
  if (
    options.n !== undefined &&
    !["best", "sample"].includes(question ?? plugin.question ?? "solve")
  ) {
    throw new UsageError("n goes with the questions best and sample");
  }
  checkWhole("n", options.n, 1);
  checkWhole("repeats", options.repeats, 1);
  checkWhole("seed", options.seed, -Infinity);
}

export function checkStrategies(plugin: Plugin, names: readonly string[]): void {
  checkNames("strategy", names, strategyNames(plugin));
}
