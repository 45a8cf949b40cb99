import type { CheckReport, LawReport } from "./contract.ts";

function details({ law, title, status, message, input, traces = [], advice }: LawReport): string {
  const rows = [`${status === "failed" ? "FAILED" : "WARNING"} ${law}: ${title}`, `  ${message}`];
  if (input !== undefined) rows.push(`  input: ${input}`);
  traces.forEach(({ moves, state }, index) => {
    const name = traces.length > 1 ? ` ${"AB"[index]}` : "";
    rows.push(`  moves${name}: ${moves.join(", ") || "none"}`, `  state${name}: ${state}`);
  });
  return [...rows, `  to mend: ${advice}`].join("\n");
}

/** A report for people: a line a law, then each failure and warning in full. */
export function formatCheck({ laws }: CheckReport): string {
  const applied = laws.filter(({ status }) => status !== "inapplicable");
  const rows = applied.map(({ law, title, status, message, advice }) => {
    const note = advice === undefined ? ` (${message})` : "";
    return `${(status === "failed" ? "FAILED" : status).padEnd(10)}${law.padEnd(15)}${title}${note}`;
  });
  const totals = ["failed", "warning", "untested", "passed"].flatMap((kind) => {
    const amount = laws.filter(({ status }) => status === kind).length;
    return amount === 0 ? [] : `${amount} ${kind}`;
  });
  const faults = laws.filter(({ advice }) => advice !== undefined);
  return [rows.join("\n"), ...faults.map(details), totals.join(", ")].join("\n\n");
}
