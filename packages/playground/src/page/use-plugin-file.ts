import { useEffect, useState } from "preact/hooks";
import type { PluginFile } from "../protocol.ts";

// Polling holds no connection open, and a browser allows only six to one host over all its tabs.
const POLL_MS = 500;
const RETRY_MS = 3000;

export async function fetchPluginFile(): Promise<PluginFile | null> {
  const response = await fetch("plugin.json", { cache: "no-store" });
  return (await response.json()) as PluginFile | null;
}

/** The user's plugin file as it was last saved, and whether its server has gone. */
export function usePluginFile(first: PluginFile | null): {
  file: PluginFile | null;
  offline: boolean;
} {
  const [file, setFile] = useState(first);
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    if (!first?.watched) return undefined;
    async function poll(): Promise<void> {
      const next = await fetchPluginFile().catch(() => null);
      setOffline(next === null);
      setFile((old) => (next === null || next.version === old?.version ? old : next));
      timer = setTimeout(poll, next === null ? RETRY_MS : POLL_MS);
    }
    let timer = setTimeout(poll, POLL_MS);
    return (): void => clearTimeout(timer);
  }, [first]);

  return { file, offline };
}
