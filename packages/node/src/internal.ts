// `#node`: what Backtrail's own packages need beyond the public entry. Users cannot import it.
export { chooseStrategies } from "./strategy-files.ts";
export { clearDrafts, replaceFile } from "./drafts.ts";
export { entryUrl } from "./entry.ts";
export { resolvePlugin } from "./resolve.ts";
export { runLoaded } from "./run.ts";
export { startWorker } from "./cluster/start.ts";
