import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure, Jobs, Kind, Live } from "../protocol.ts";
import { type RunningJob, startJob } from "./jobs.ts";

export interface Job<K extends Kind> {
  running: boolean;
  live: Live;
  response?: Jobs[K]["response"];
  failure?: Failure;
  killed?: true;
  stop(): void;
}

/** Runs the request in a worker, and again whenever its content or `attempt` changes. */
export function useJob<K extends Kind>(
  kind: K,
  request: Jobs[K]["request"] | undefined,
  attempt = 0,
): Job<K> {
  type State = Omit<Job<K>, "stop"> & { key?: string };
  const key = request && JSON.stringify([request, attempt]);
  const fresh: State = { key, running: request !== undefined, live: {} };
  const [state, setState] = useState(fresh);
  const job = useRef<RunningJob | undefined>(undefined);

  useLayoutEffect(() => {
    setState(fresh);
    if (request === undefined) return undefined;
    job.current = startJob(kind, request, {
      onLive: (live) =>
        setState((old) => {
          const progress = { ...old.live.progress, ...live.progress };
          return { ...old, live: { ...old.live, ...live, progress } };
        }),
      onEnd: (ending) => setState((old) => ({ ...old, ...ending, running: false })),
    });
    return job.current.cancel;
  }, [key]);

  return { ...(state.key === key ? state : fresh), stop: (): void => job.current?.stop() };
}
