import { useEffect, useState } from "preact/hooks";
import type { Kind } from "../../protocol.ts";
import { hasSlowJob } from "../jobs.ts";

const POLL_MS = 200;

/** Whether any job, or any of one kind, has been running for long enough to be worth a mention. */
export function useSlow(kind?: Kind): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setSlow(hasSlowJob(kind)), POLL_MS);
    return (): void => clearInterval(timer);
  }, []);
  return isSlow;
}
