import type { CheckReport, Law, LawReport, Trace } from "./contract.ts";
import { LAWS } from "./laws.ts";

/** A broken law. Thrown where nothing further can be trusted, and returned elsewhere. */
export class Violation extends Error {
  readonly law: Law;
  readonly traces: Trace[];

  constructor(law: Law, message: string, traces: Trace[] = []) {
    super(message);
    this.law = law;
    this.traces = traces;
  }
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return /^(Error|ProblemError|InputError)$/.test(error.name) ? error.message : String(error);
}

/** An error that nobody meant, with the file and line that threw it where the stack tells them. */
export function describeCrash(error: unknown): string {
  const stack = error instanceof Error && error.name !== "ProblemError" ? error.stack : undefined;
  const frames = [...(stack ?? "").matchAll(/^ +at .*?([^/\\(]+:\d+):\d+\)?$/gm)];
  const place = frames.find(([frame]) => !/node_modules|node:/.test(frame))?.[1];
  return describeError(error) + (place === undefined ? "" : ` (at ${place})`);
}

/** What has been tried of each law, and the first fault found against it. */
export class Findings {
  /** The input under test, for people. */
  input = "";
  /** Whether some input was too large to explore in full. */
  sampled = false;
  private readonly tests = new Map<Law, number>();
  private readonly faults = new Map<Law, Omit<LawReport, "law" | "title">>();
  private readonly reasons = new Map<Law, string>();
  private readonly gaps = new Map<Law, string>();

  /** Says that the law applies, and counts tests of it. */
  tried(law: Law, times = 1): void {
    this.tests.set(law, (this.tests.get(law) ?? 0) + times);
  }

  /** The law holds for a reason that needs no test. */
  holds(law: Law, reason: string): void {
    this.reasons.set(law, reason);
  }

  /** Leaves an applicable law untested, however much of it was tried. */
  leaveOpen(law: Law, reason: string): void {
    if (this.tests.has(law) && !this.gaps.has(law)) this.gaps.set(law, reason);
  }

  leaveAllOpen(reason: string): void {
    for (const law of this.tests.keys()) this.leaveOpen(law, reason);
  }

  add({ law, message, traces }: Violation, status: "failed" | "warning" = "failed"): void {
    const known = this.faults.get(law)?.status;
    if (known === "failed" || known === status) return;
    this.faults.set(law, { status, message, input: this.input, traces, advice: LAWS[law].advice });
  }

  get failed(): Law | undefined {
    return [...this.faults].find(([, { status }]) => status === "failed")?.[0];
  }

  report(): CheckReport {
    // Few problems have `allows`, and the others' reports do not list it.
    const listed = (Object.keys(LAWS) as Law[]).filter(
      (law) => law !== "allows" || this.tests.has(law),
    );
    const laws = listed.map((law) => ({
      law,
      title: LAWS[law].title,
      ...(this.faults.get(law) ?? this.verdict(law)),
    }));
    return { ok: this.failed === undefined, laws };
  }

  private verdict(law: Law): Pick<LawReport, "status" | "message"> {
    const { unit, lack = "there was nothing to try it on" } = LAWS[law];
    const tests = this.tests.get(law);
    if (tests === undefined) return { status: "inapplicable", message: "nothing to test" };
    const reason = this.reasons.get(law);
    if (tests === 0 && reason !== undefined) return { status: "passed", message: reason };
    if (tests === 0 || this.gaps.has(law))
      return { status: "untested", message: this.gaps.get(law) ?? lack };
    const isSample = this.sampled && law !== "examples" && law !== "agreement";
    const amount = `${tests.toLocaleString("en")} ${unit}${tests === 1 ? "" : "s"}`;
    return { status: "passed", message: isSample ? `a sample of ${amount}` : amount };
  }
}
