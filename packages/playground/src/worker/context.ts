import type { Limit, Plugin } from "backtrail";
import type { Live, Settings } from "../protocol.ts";

export interface Context {
  signal: { readonly aborted: boolean };
  report(live: Live): void;
}

/** Half the engine's default: a tab that runs out of memory is closed without a word. */
const MEMORY_MB = 1024;

export function limitFor(plugin: Plugin, { seconds }: Settings): Limit {
  return { memoryMb: MEMORY_MB, ...plugin.limit, ...(seconds ? { ms: seconds * 1000 } : {}) };
}
