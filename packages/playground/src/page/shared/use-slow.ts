import { useEffect, useState } from "preact/hooks";
import { hasSlowJob } from "../jobs.ts";

const POLL_MS = 200;

/** Whether any job on the page has been running for long enough to be worth a mention. */
export function useSlow(): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setSlow(hasSlowJob()), POLL_MS);
    return (): void => clearInterval(timer);
  }, []);
  return isSlow;
}
