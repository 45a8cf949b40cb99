import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { contestants, problemFor, validateInput } from "#engine";
import { InputError, UsageError, type Plugin, type Question } from "backtrail";
import { chooseStrategies, resolvePlugin } from "#node";
import { describeMachine } from "../shared/machine.ts";
import { holdAgainst, readBaseline } from "./baseline.ts";
import { Contestant } from "./contestant.ts";
import { crossCheck } from "./cross-check.ts";
import { describeInstances } from "./instances.ts";
import { checkCall, checkStrategies } from "./options.ts";
import { isFaulty, rank } from "./rank.ts";
import type { CompareOptions, Comparison, Instance, Row } from "./types.ts";

const DEFAULT_LIMIT_MS = 5000;

function sourceOf(plugin: string | URL): string {
  if (plugin instanceof URL) return fileURLToPath(plugin);
  if (typeof plugin !== "string") {
    throw new UsageError(
      "compare takes a built-in plugin's name or a plugin's file, since each contestant loads it in a process of its own",
    );
  }
  if (plugin.startsWith("file:")) return fileURLToPath(plugin);
  return /[./\\]/.test(plugin) ? resolve(plugin) : plugin;
}

/** Who is asked to run on an input, each with the reason why it cannot, if any. */
async function lineUp(
  plugin: Plugin,
  raw: unknown,
  question: Question,
  chosen: readonly string[] | undefined,
): Promise<{ name: string; refusal?: string }[]> {
  const input = await validateInput(plugin, raw);
  const refusal = plugin.refuse?.(input, { question, svg: false });
  if (refusal) throw new InputError(refusal);
  const all = contestants(plugin, input, question);
  return chosen
    ? [...new Set(chosen)].map((name) => all.find((each) => each.name === name) ?? { name })
    : all;
}

/** Contestants take turns, back and forth, so that a slow spell of the machine falls on all. */
async function alternate(
  field: Contestant[],
  announce: (strategy: string, round: number) => boolean,
): Promise<boolean> {
  try {
    for (let round = 0; field.some(({ isDone }) => !isDone); round++) {
      const waiting = field.filter(({ isDone }) => !isDone);
      for (const contestant of round % 2 ? waiting.reverse() : waiting) {
        if (!announce(contestant.task.strategy, round) || !(await contestant.takeTurn()))
          return false;
      }
    }
    return true;
  } finally {
    await Promise.all(field.map((contestant) => contestant.rest()));
  }
}

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}

/**
 * Runs strategies and methods on each instance, each in a process of its own, cross-checks their
 * answers and ranks them. `plugin` is a built-in plugin's name, or the path or URL of a plugin file.
 *
 * @example
 * const { rows } = await compare("queens", [{ input: 8 }], { strategies: ["dfs", "./dives.ts"] });
 */
export async function compare(
  plugin: string | URL,
  instances: readonly Instance[],
  options: CompareOptions = {},
): Promise<Comparison> {
  const source = sourceOf(plugin);
  const bare = await resolvePlugin(source);
  checkCall(bare, instances, options);
  const { plugin: loaded, names, files } = await chooseStrategies(bare, options.strategies ?? []);
  checkStrategies(loaded, names);
  const { question = loaded.question ?? "solve", n = 1, seed, signal } = options;
  const limit = { ...loaded.limit, ms: DEFAULT_LIMIT_MS, ...withoutBlanks(options.limit ?? {}) };
  const optimizes =
    (loaded.problem.maximize ?? loaded.problem.minimize) !== undefined &&
    (question === "solve" || question === "best");
  const inputs = describeInstances(instances, n).map((each) =>
    withoutBlanks({ ...each, optimum: optimizes ? each.optimum : undefined }),
  );
  const baseline =
    options.baseline === undefined
      ? undefined
      : await readBaseline(options.baseline, loaded.name, question);
  const lineUps = [];
  for (const [index, { input }] of instances.entries()) {
    lineUps.push(
      await lineUp(loaded, input, question, options.strategies && names).catch((error: unknown) => {
        throw error instanceof InputError
          ? new InputError(`${inputs[index].name}: ${error.message}`)
          : error;
      }),
    );
  }

  const rows: Row[] = [];
  let aborted = false;
  for (let inputIndex = 0; inputIndex < inputs.length && !aborted; inputIndex++) {
    const { name: input, fingerprint, optimum } = inputs[inputIndex];
    const { input: raw, tolerance = 0 } = instances[inputIndex];
    const field = lineUps[inputIndex]
      .filter(({ refusal }) => refusal === undefined)
      .map(
        ({ name }) =>
          new Contestant(
            {
              source,
              raw,
              strategy: name,
              strategyFile: files.get(name),
              question,
              limit,
              n,
              seed,
            },
            options,
          ),
      );
    aborted = !(await alternate(field, (strategy, round) => {
      options.onProgress?.({ input, inputIndex, strategy, round });
      return !signal?.aborted;
    }));
    const own = field.flatMap(({ row }): Row[] => (row ? [{ input, ...row }] : []));
    for (const row of own)
      row.nodesPerSecond = row.nodes && row.ms ? (1000 * row.nodes) / row.ms : undefined;
    for (const { name, refusal } of lineUps[inputIndex]) {
      if (refusal !== undefined)
        own.push({ input, strategy: name, status: "skipped", reason: refusal });
    }
    const { problem } = loaded;
    const directed = problem.direction
      ? problemFor(problem, await validateInput(loaded, raw))
      : problem;
    const maximize = directed.maximize !== undefined;
    crossCheck(
      own,
      maximize,
      optimum === undefined
        ? undefined
        : { value: optimum === "infeasible" ? Infinity : optimum, slack: tolerance },
    );
    if (baseline) holdAgainst(baseline, fingerprint, own);
    rows.push(...rank(own, maximize).map(withoutBlanks));
  }
  const ok = !rows.some(isFaulty);
  return {
    plugin: loaded.name,
    question,
    machine: describeMachine(),
    limit,
    inputs,
    rows,
    ok,
    aborted,
  };
}
