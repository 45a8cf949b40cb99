import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { decodeFile, readInstances } from "#engine";
import { run, type Plugin } from "backtrail";
import { contradiction, isClose } from "../shared/contradiction.ts";
import { formatTime, formatWhole } from "../shared/format.ts";
import { instanceId, readOptima, showOptimum } from "../shared/optima.ts";
import type { Context, DataCase } from "./case.ts";
import { judge, type Outcome } from "./outcome.ts";

/** What `--files` and `--seconds` ask for. A run cut down by either is not held to its target. */
export interface Selection {
  files: string[];
  seconds: number | undefined;
}

interface Tally {
  set: string;
  proved: boolean;
  reached: boolean;
  rivalReached: boolean;
  ms: number;
}

async function readRaw(plugin: Plugin, file: string, id: string | undefined): Promise<unknown> {
  const { text } = await decodeFile(plugin, await readFile(file));
  const instances = await readInstances(plugin, [text]);
  const instance = instances.find(({ text }) => id === undefined || instanceId(text) === id);
  if (!instance) throw new Error(`${file} has no instance ${id}`);
  return instance.raw;
}

function tabulateSets(tallies: Tally[], beside: string | undefined): string[][] {
  const line = (set: string, members: Tally[]): string[] => [
    set,
    String(members.length),
    String(members.filter((tally) => tally.proved).length),
    String(members.filter((tally) => tally.reached).length),
    ...(beside ? [String(members.filter((tally) => tally.rivalReached).length)] : []),
    formatTime(members.reduce((sum, tally) => sum + tally.ms, 0)),
    formatTime(Math.max(...members.map((tally) => tally.ms))),
  ];
  const sets = [...new Set(tallies.map((tally) => tally.set))];
  const rival = beside ? [beside.replaceAll("_", " ")] : [];
  return [
    ["set", "instances", "proved", "reached", ...rival, "time", "slowest"],
    ...(sets.length > 1 ? sets : []).map((set) =>
      line(
        set,
        tallies.filter((tally) => tally.set === set),
      ),
    ),
    line("all", tallies),
  ];
}

function select(names: string[], { files }: Selection, context: Context): string[] {
  if (files.length > 0) return names.filter((name) => files.some((part) => name.includes(part)));
  const firstOfSet = names.filter(
    (name, index) => index === 0 || dirname(name) !== dirname(names[index - 1]),
  );
  return context.pick(names.slice(0, 1), firstOfSet, names);
}

export async function runDataSet(
  definition: DataCase,
  context: Context,
  folder: string,
  selection: Selection,
): Promise<Outcome> {
  const { name: title, goal = "proved", strategy, beside, target } = definition;
  const { default: plugin } = await definition.plugin();
  const { rows } = await readOptima(join(folder, "optima.tsv"));
  const listed = [...rows.keys()].filter((name) => definition.filter?.(name) ?? true);
  const names = select(listed, selection, context);
  if (names.length === 0) return { name: title, verdict: "skipped", note: "no instance matches" };
  const seconds = selection.seconds ?? context.pick(1, 2, definition.seconds);

  const tallies: Tally[] = [];
  const shortfalls: string[] = [];
  let missed = false;
  for (const [name, optimum] of [...rows].filter(([each]) => names.includes(each))) {
    const { file } = definition;
    const raw = await readRaw(plugin, join(folder, file ?? name), file && name);
    globalThis.gc?.();
    const result = await run(plugin, raw, {
      question: "solve",
      strategy,
      limit: { ms: seconds * 1000 },
    });
    const wrong = contradiction(result, optimum, plugin.problem.maximize !== undefined);
    if (wrong)
      throw new Error(
        `${name}: ${result.strategy} ${wrong}, but the optimum is ${showOptimum(optimum)}`,
      );
    const tally = {
      set: dirname(name),
      proved: result.status !== "stopped",
      reached:
        result.status === "infeasible" ||
        (result.cost !== undefined && isClose(result.cost, optimum)),
      rivalReached: beside !== undefined && isClose(Number(optimum.columns[beside]), optimum),
      ms: result.stats.ms,
    };
    tallies.push(tally);
    const bound = tally.proved
      ? ""
      : `, bound ${result.bound ?? "none"}, optimum ${showOptimum(optimum)}`;
    const line = `${name}: ${result.status}, cost ${result.cost ?? "none"}${bound}`;
    console.error(
      `  ${line}, ${result.strategy}, ${formatWhole(result.stats.nodes)} nodes, ${formatTime(tally.ms)}`,
    );
    const miss = definition.miss?.(result, optimum.value, name);
    missed ||= miss !== undefined;
    if (miss !== undefined || !tally[goal]) shortfalls.push(miss ? `${name}: ${miss}` : line);
  }

  const value = tallies.filter((tally) => tally[goal]).length;
  const judged = judge(
    value,
    target === "all" ? { atLeast: listed.length } : target,
    ` of ${listed.length}`,
  );
  const whole = names.length === listed.length && seconds === definition.seconds;
  return {
    name: title,
    target: judged.target,
    verdict: !whole ? "measured" : missed ? "missed" : judged.verdict,
    value,
    figure: `${value} of ${names.length} ${goal}`,
    note: `${seconds} s each`,
    sets: tabulateSets(tallies, beside),
    shortfalls,
  };
}
