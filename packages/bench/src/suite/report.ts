import { alignColumns, formatTime } from "../shared/format.ts";
import { describeMachine } from "../shared/machine.ts";
import type { Outcome } from "./outcome.ts";

function detail({ note, subjectMs, baselineMs, against }: Outcome): string {
  const times =
    subjectMs &&
    baselineMs &&
    `${formatTime(subjectMs)} against ${formatTime(baselineMs)} for ${against}`;
  return [note, times].filter(Boolean).join(": ");
}

const NUMBER_COLUMNS = [1, 2, 3, 4, 5, 6];

/** One outcome, as soon as it is known. `width` is that of the longest name. */
export function outcomeText(outcome: Outcome, width: number): string {
  const { name, figure = "", target = "", verdict, sets, shortfalls = [] } = outcome;
  const word = verdict === "missed" || verdict === "failed" ? verdict.toUpperCase() : verdict;
  const cells = [
    name.padEnd(width),
    figure.padEnd(22),
    target.padEnd(14),
    word.padEnd(8),
    detail(outcome),
  ];
  const below = [...(sets ? alignColumns(sets, NUMBER_COLUMNS) : []), ...shortfalls];
  return [cells.join("  ").trimEnd(), ...below.map((line) => `    ${line}`)].join("\n");
}

export function summaryText(outcomes: Outcome[]): string {
  return (["met", "missed", "measured", "checked", "skipped", "failed"] as const)
    .map(
      (verdict) =>
        [outcomes.filter((outcome) => outcome.verdict === verdict).length, verdict] as const,
    )
    .filter(([number]) => number > 0)
    .map((pair) => pair.join(" "))
    .join(", ");
}

function markdownTable([header, ...rows]: string[][]): string {
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

/** A topic with fewer cases has no table of its own. */
const LEAST_ROWS = 3;

/** A table for each topic. A figure that misses its target is bold, and has it in brackets. */
export function markdown(outcomes: Outcome[]): string {
  const topicOf = ({ name }: Outcome): string => name.split(": ")[0];
  const tables = new Map<string, string[][]>();
  for (const outcome of outcomes) {
    const { name, verdict, figure = verdict, target, note, against } = outcome;
    const topic = topicOf(outcome);
    const isOwn = outcomes.filter((other) => topicOf(other) === topic).length >= LEAST_ROWS;
    const heading = isOwn ? topic : "others";
    const row = [
      isOwn ? name.slice(topic.length + 2) : name,
      verdict === "missed" ? `**${figure}** (${target})` : figure,
      against ?? note ?? "",
    ];
    tables.set(heading, [
      ...(tables.get(heading) ?? [["case", "figure", "against, or of what"]]),
      row,
    ]);
  }
  const sections = [...tables]
    .sort(([one], [other]) => Number(one === "others") - Number(other === "others"))
    .map(
      ([heading, rows]) =>
        `### ${heading[0].toUpperCase()}${heading.slice(1)}\n\n${markdownTable(rows)}`,
    );
  return [`${describeMachine()}.`, ...sections].join("\n\n");
}
