import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure, Jobs, Kind, Live } from "../protocol.ts";
import { mayStart, startJob } from "./jobs.ts";

export interface Job<K extends Kind> {
  running: boolean;
  live: Live;
  response?: Jobs[K]["response"];
  failure?: Failure;
  killed?: true;
}

/** Runs the request in a worker, and again whenever its content or `attempt` changes. */
export function useJob<K extends Kind>(
  kind: K,
  request: Jobs[K]["request"] | undefined,
  attempt = 0,
): Job<K> {
  type State = Job<K> & { key?: string };
  const key = request && JSON.stringify([request, attempt]);
  const fresh: State = { key, running: request !== undefined, live: {} };
  const [state, setState] = useState(fresh);

  useLayoutEffect(() => {
    const isRefused = request !== undefined && !mayStart();
    setState(isRefused ? { ...fresh, running: false, killed: true } : fresh);
    if (request === undefined || isRefused) return undefined;
    const job = startJob(kind, request, {
      onLive: (live) =>
        setState((old) => {
          const progress = { ...old.live.progress, ...live.progress };
          return { ...old, live: { ...old.live, ...live, progress } };
        }),
      onEnd: (ending) => setState((old) => ({ ...old, ...ending, running: false })),
    });
    return job.cancel;
  }, [key]);

  return state.key === key ? state : fresh;
}
