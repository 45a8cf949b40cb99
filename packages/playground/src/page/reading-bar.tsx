import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Kind } from "../protocol.ts";
import { RunBar, Status } from "./shared/status.tsx";
import type { Job } from "./use-job.ts";

/** Most inputs are read sooner, and the bar would only flicker. */
const QUIET_MS = 500;

/** Lets the user stop a plugin that is slow to load or to read its input, or never ends. */
export function ReadingBar(props: {
  jobs: Pick<Job<Kind>, "running" | "stop">[];
  onRun(): void;
}): VNode | null {
  const running = props.jobs.some((job) => job.running);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return (): void => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  return (
    <RunBar
      running={running}
      onRun={props.onRun}
      onStop={() => props.jobs.forEach((job) => job.stop())}
    >
      <Status
        headline={
          running
            ? { tone: "busy", title: "Reading…" }
            : { tone: "stopped", title: "Stopped", detail: "The plugin had not finished reading" }
        }
      />
    </RunBar>
  );
}
