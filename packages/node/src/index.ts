export { loadPlugin, loadStrategy } from "./load.ts";
export type { ScaleOptions } from "./scale/options.ts";
export { runAtScale } from "./run.ts";

/** @internal */
export { chooseStrategies } from "./strategy-files.ts";
/** @internal */
export { clearDrafts, replaceFile } from "./drafts.ts";
/** @internal */
export { entryUrl } from "./entry.ts";
/** @internal */
export { resolvePlugin } from "./resolve.ts";
/** @internal */
export { runLoaded } from "./run.ts";
/** @internal */
export { startWorker } from "./cluster/start.ts";
