// Runs one case, in a process of its own, and sends back its outcome.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatFigure } from "../shared/format.ts";
import type { Case, Context, Size } from "./case.ts";
import { runDataSet, type Selection } from "./data-set.ts";
import { judge, type Outcome } from "./outcome.ts";
import { runRatio } from "./ratio.ts";

export interface Job extends Selection {
  /** The URL of the case's built file. */
  module: string;
  name: string;
  size: Size;
  root: string;
  data: string | undefined;
}

async function runCase(job: Job): Promise<Outcome> {
  const { name, size, root, data } = job;
  const cases = ((await import(job.module)) as { default: Case[] }).default;
  const definition = cases.find((each) => each.name === name)!;
  const context: Context = {
    size,
    root,
    data,
    pick: (tiny, quick, full) => ({ tiny, quick, full })[size],
  };
  const note = definition.skip?.(context);
  if (note !== undefined) return { name, verdict: "skipped", note };
  if (definition.kind === "ratio") return runRatio(definition, context);
  if (definition.kind === "figure") {
    const { unit, target } = definition;
    const figure = await definition.measure(context);
    const digits = Number.isInteger(figure.value)
      ? figure.value.toLocaleString("en-US")
      : formatFigure(figure.value);
    const judged = judge(figure.value, target, "");
    if (figure.shortfalls?.length) judged.verdict = "missed";
    return { name, ...judged, ...figure, figure: `${digits} ${unit}` };
  }
  const folder = data && join(data, definition.folder);
  if (folder && existsSync(join(folder, "optima.tsv")))
    return runDataSet(definition, context, folder, job);
  return { name, verdict: "skipped", note: `needs --data with ${definition.folder}/optima.tsv` };
}

const job = JSON.parse(process.argv[2]) as Job;
const outcome = await runCase(job).catch((error: unknown): Outcome => {
  console.error(error);
  return { name: job.name, verdict: "failed", note: String(error).split("\n")[0] };
});
// A tiny run says nothing about speed or memory.
const isChecked = job.size === "tiny" && outcome.figure !== undefined;
process.send?.(
  isChecked ? { name: job.name, verdict: "checked", note: outcome.note } : outcome,
  () => process.exit(),
);
