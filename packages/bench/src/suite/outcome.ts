/** One line of the suite's report. */
export interface Outcome {
  name: string;
  /** `measured` has no target, or ran too little to be held to it. `checked` ran for its answer only. */
  verdict: "met" | "missed" | "measured" | "checked" | "skipped" | "failed";
  value?: number;
  margin?: number;
  /** The value as people read it. */
  figure?: string;
  target?: string;
  against?: string;
  note?: string;
  subjectMs?: number;
  baselineMs?: number;
  rounds?: number;
  /** A data set's table, by subfolder, with its header. */
  sets?: string[][];
  /** A data set's instances that fell short. */
  shortfalls?: string[];
}

export function judge(
  value: number,
  target: { atMost: number } | { atLeast: number } | undefined,
  unit: string,
): Pick<Outcome, "verdict" | "target"> {
  if (!target) return { verdict: "measured" };
  return "atMost" in target
    ? {
        verdict: value <= target.atMost ? "met" : "missed",
        target: `≤ ${target.atMost.toLocaleString("en-US")}${unit}`,
      }
    : {
        verdict: value >= target.atLeast ? "met" : "missed",
        target: `≥ ${target.atLeast.toLocaleString("en-US")}${unit}`,
      };
}
