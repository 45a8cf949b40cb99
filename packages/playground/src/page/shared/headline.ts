import type { Frame, Live, Unit, Verdict } from "../../protocol.ts";
import { capitalise, counted, formatNumber } from "./format.ts";

export interface Headline {
  tone: "busy" | "good" | "none" | "stopped";
  title: string;
  detail?: string;
}

const STOPS: Record<string, string> = {
  time: "Stopped at the time limit",
  nodes: "Stopped at the node limit",
  memory: "Stopped at the memory limit",
  gap: "Stopped near enough to the bound",
  cost: "Stopped at a good enough solution",
  stall: "Stopped when no better solution came",
  solutions: "Stopped at the solution limit",
  incomplete: "Ended without a proof",
};

function withUnit(cost: number, unit: Unit | undefined): string {
  return [formatNumber(cost), ...(unit ? [unit[cost === 1 ? 0 : 1]] : [])].join(" ");
}

function soFar(
  { cost, atLeast }: { cost?: number; atLeast?: bigint },
  unit: Unit | undefined,
): string | undefined {
  if (atLeast !== undefined) return `At least ${counted(atLeast, "solution")}`;
  return cost === undefined ? undefined : `Best so far ${withUnit(cost, unit)}, not proved optimal`;
}

export function headlineOf(verdict: Verdict, unit: Unit | undefined): Headline {
  const { status, reason, cost, count, question } = verdict;
  if (status === "stopped") {
    return {
      tone: "stopped",
      title: STOPS[reason ?? ""] ?? "Stopped",
      detail: soFar(verdict, unit),
    };
  }
  if (status === "infeasible" || status === "none-better") {
    return { tone: "none", title: "No solution", detail: reason && capitalise(reason) };
  }
  if (count !== undefined) {
    const title = counted(count, "solution");
    if (question === "sample") return { tone: "good", title: "Sampled", detail: `From ${title}` };
    return { tone: count === 0n ? "none" : "good", title };
  }
  if (status !== "optimal") return { tone: "good", title: "Solved" };
  return {
    tone: "good",
    title: cost === undefined ? "Optimal" : `Optimal: ${withUnit(cost, unit)}`,
  };
}

/** For an answer that the run went on to beat. It says nothing of the last, as it may be printed. */
export function earlierHeadline({ cost }: Frame, unit: Unit | undefined): Headline {
  return {
    tone: "stopped",
    title: `An earlier answer: ${withUnit(cost, unit)}`,
    detail: "The run went on to find a better one",
  };
}

/** For a job that is still running, or that ended without a result. */
export function unfinishedHeadline(
  job: { running: boolean; killed?: true; live: Live },
  unit?: Unit,
): Headline {
  const { progress, drawnCost = progress?.cost, drawingMs } = job.live;
  const detail = soFar({ ...progress, cost: drawnCost }, unit);
  if (job.running)
    return { tone: "busy", title: drawingMs === undefined ? "Searching…" : "Drawing…", detail };
  return job.killed
    ? { tone: "stopped", title: "Stopped", detail }
    : { tone: "none", title: "No result" };
}
