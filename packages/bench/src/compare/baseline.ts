import { InputError } from "backtrail";
import { clearDrafts, replaceFile } from "#node";
import * as z from "zod/mini";
import { readText } from "../shared/read-text.ts";
import { difference, isFinished } from "./cross-check.ts";
import { isFaulty } from "./rank.ts";
import type { Comparison, Row } from "./types.ts";

const FORMAT = "backtrail-baseline";
const VERSION = 1;

const amount = z.optional(z.number().check(z.nonnegative()));
const header = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });
const version1 = z.object({
  plugin: z.string(),
  question: z.string(),
  rows: z.array(
    z.object({
      fingerprint: z.string(),
      strategy: z.string(),
      status: z.enum([
        "solved",
        "optimal",
        "infeasible",
        "none-better",
        "complete",
        "capped",
        "stopped",
        "killed",
      ]),
      cost: z.optional(z.number()),
      count: z.optional(z.string().check(z.regex(/^\d+$/))),
      ms: amount,
      margin: amount,
      nodes: amount,
    }),
  ),
});

export type Baseline = z.infer<typeof version1>;

async function readJson(file: string): Promise<unknown> {
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      `${file}: not a saved baseline, or a damaged one: it is not complete JSON`,
    );
  }
}

export async function readBaseline(
  file: string,
  plugin: string,
  question: string,
): Promise<Baseline> {
  const json = await readJson(file);
  const version = header.safeParse(json).data?.version;
  if (version === undefined) {
    throw new InputError(
      `${file}: not a saved baseline: it lacks "format": "${FORMAT}" or a "version"`,
    );
  }
  if (version > VERSION) {
    throw new InputError(
      `${file}: saved in format ${version} by a newer Backtrail; this one reads up to ${VERSION}`,
    );
  }
  const { data, error } = version1.safeParse(json);
  if (error) {
    throw new InputError(
      `${file}: a damaged baseline: ${error.issues[0].path.join(".")} is missing or wrong`,
    );
  }
  if (data.plugin !== plugin || data.question !== question) {
    throw new InputError(
      `${file}: a baseline for "${data.question} ${data.plugin}", not for "${question} ${plugin}"`,
    );
  }
  return data;
}

/** Gives each row of one input its saved self. A changed answer is a disagreement. */
export function holdAgainst(baseline: Baseline, fingerprint: string, rows: Row[]): void {
  const saved = baseline.rows.filter((each) => each.fingerprint === fingerprint);
  for (const row of rows) {
    const before = saved.find(({ strategy }) => strategy === row.strategy);
    if (!before || row.status === "skipped") continue;
    const { status, cost, ms, margin, nodes } = before;
    const count = before.count === undefined ? undefined : BigInt(before.count);
    row.baseline = { status, cost, count, ms, margin, nodes };
    const changed = isFinished(row) && isFinished(before) && difference(row, row.baseline);
    if (changed) row.disagreement ??= `gave ${changed[0]}, but ${changed[1]} in the baseline`;
  }
}

/**
 * Writes the rows that ran without a fault, for a later comparison's `baseline`.
 *
 * @example
 * await saveBaseline("before.json", await compare("queens", [{ input: 8 }]));
 */
export async function saveBaseline(file: string, comparison: Comparison): Promise<void> {
  const { plugin, question, machine, inputs } = comparison;
  const fingerprints = new Map(inputs.map(({ name, fingerprint }) => [name, fingerprint]));
  const rows = comparison.rows
    .filter((row) => row.status !== "skipped" && !isFaulty(row))
    .map(({ input, strategy, status, cost, count, ms, margin, nodes }) => ({
      input,
      fingerprint: fingerprints.get(input),
      strategy,
      status,
      cost,
      count: count?.toString(),
      ms,
      margin,
      nodes,
    }));
  const text = JSON.stringify(
    { format: FORMAT, version: VERSION, plugin, question, machine, rows },
    null,
    2,
  );
  await clearDrafts(file, text);
  await replaceFile(file, `${text}\n`);
}
