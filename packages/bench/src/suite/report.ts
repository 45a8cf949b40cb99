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

export function markdown(outcomes: Outcome[]): string {
  const rows = outcomes.map((outcome) => {
    const { name, figure = "", target = "", verdict } = outcome;
    const word = verdict === "missed" || verdict === "failed" ? `**${verdict}**` : verdict;
    return [name, figure, target, word, detail(outcome)];
  });
  const dataSets = outcomes.flatMap(({ name, sets, shortfalls = [] }) =>
    sets
      ? [`### ${name}`, markdownTable(sets), shortfalls.map((line) => `- ${line}`).join("\n")]
      : [],
  );
  const table = markdownTable([["case", "figure", "target", "verdict", "what ran"], ...rows]);
  return [`${describeMachine()}.`, table, ...dataSets].filter(Boolean).join("\n\n");
}
