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

/**
 * A report for people: a line a law, then each failure and warning in full.
 *
 * @example
 * console.log(formatCheck(await check(stairs, { inputs: [5] })));
 */
export function formatCheck({ laws }: CheckReport): string {
  const applied = laws.filter(({ status }) => status !== "inapplicable");
  const rows = applied.flatMap((each) => {
    const { law, title, status, message, advice } = each;
    const start = (status === "failed" ? "FAILED" : status).padEnd(10);
    const alike = applied.filter(
      (other) => other.status === "untested" && other.message === message,
    );
    if (alike.length > 2) {
      return each === alike.at(-1)
        ? `${start}${alike.map((other) => other.law).join(", ")} (${message})`
        : [];
    }
    return `${start}${law.padEnd(15)}${title}${advice === undefined ? ` (${message})` : ""}`;
  });
  const totals = ["failed", "warning", "untested", "passed"].flatMap((kind) => {
    const amount = laws.filter(({ status }) => status === kind).length;
    return amount === 0 ? [] : `${amount} ${kind}`;
  });
  const faults = laws.filter(({ advice }) => advice !== undefined);
  return [rows.join("\n"), ...faults.map(details), totals.join(", ")].join("\n\n");
}
