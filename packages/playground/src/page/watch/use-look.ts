import { useEffect, useRef, useState } from "preact/hooks";
import type { Asked, Failure, Look } from "../../protocol.ts";
import { type RunningJob, startJob } from "../jobs.ts";

interface Seen {
  look?: Look;
  failure?: Failure;
  killed?: true;
  /** The path that it is of. */
  key?: string;
}

/**
 * The plugin's picture of a node. Playback outruns the drawing, so nodes that it has passed are
 * skipped. Once it has had to be stopped, it draws no more.
 */
export function useLook(asked: Asked, path: number[]): Seen & { isStale: boolean } {
  const key = path.join();
  const [seen, setSeen] = useState<Seen>({});
  const job = useRef<RunningJob | undefined>(undefined);

  useEffect(() => {
    if (job.current || seen.killed || seen.key === key) return;
    job.current = startJob(
      "look",
      { ...asked, path },
      {
        onEnd(ending) {
          job.current = undefined;
          setSeen({ key, ...("response" in ending ? { look: ending.response } : ending) });
        },
      },
    );
  }, [key, seen]);
  useEffect(() => (): void => job.current?.cancel(), []);

  return { ...seen, isStale: seen.key !== key && !seen.killed };
}
