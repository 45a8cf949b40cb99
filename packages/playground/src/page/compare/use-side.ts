import { useMemo, useState } from "preact/hooks";
import type { Asked, Settings } from "../../protocol.ts";
import { type Profile, profile } from "../../tree/profile.ts";
import type { Tree } from "../../tree/tree.ts";
import { type Job, useJob } from "../use-job.ts";
import { useTree } from "../watch/recorded.ts";

export interface Side {
  strategy: string;
  hasTree: boolean;
  /** The run that gives the figures, untraced and to its end. */
  job: Job<"solve">;
  tree: Tree | undefined;
  profile: Profile | undefined;
  optimizes: boolean;
  running: boolean;
  stop(): void;
}

export function useSide(request: Asked & Settings, watchable: string[], attempt: number): Side {
  const { strategy } = request;
  const key = JSON.stringify([request, attempt]);
  const [stopped, setStopped] = useState<string | undefined>(undefined);
  const hasTree = watchable.includes(strategy);
  const traced = useJob("watch", hasTree ? request : undefined, attempt);
  const job = useJob(
    "solve",
    traced.running || stopped === key ? undefined : { ...request, draw: false },
    attempt,
  );
  const tree = useTree(traced.response);
  return {
    strategy,
    hasTree,
    job,
    tree,
    profile: useMemo(() => tree && profile(tree), [tree]),
    optimizes: traced.response?.optimizes ?? false,
    running: traced.running || job.running,
    stop(): void {
      if (traced.running) setStopped(key);
      traced.stop();
      job.stop();
    },
  };
}
