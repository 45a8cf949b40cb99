import { useMemo } from "preact/hooks";
import type { Watched } from "../../protocol.ts";
import { Tree } from "../../tree/tree.ts";
import { counted } from "../shared/format.ts";

function treeOf({ recording, verdict }: Watched): Tree {
  return new Tree(recording, { reuseMayLeadToGoals: verdict.strategy === "dp" });
}

const STOPPERS: Record<string, string> = {
  time: "The time limit",
  memory: "The memory limit",
  nodes: "The node limit",
  gap: "The gap limit",
  cost: "The cost limit",
  stall: "The stall limit",
  solutions: "The solution limit",
  aborted: "Stop",
};

/** Why a tree is only the start of the search, if it is. */
export function shortfall({
  recording,
  verdict: { status, reason = "" },
}: Watched): string | undefined {
  const nodes = counted(recording.depth.length, "node");
  if (recording.cutOff) return `The tree is cut off after ${nodes}.`;
  const stopper = status === "stopped" ? STOPPERS[reason] : undefined;
  return stopper && `${stopper} cut the tree short after ${nodes}.`;
}

/** There is none if the run was stopped before its first node. */
export function useTree(watched: Watched | undefined): Tree | undefined {
  return useMemo(() => (watched?.recording.depth.length ? treeOf(watched) : undefined), [watched]);
}
