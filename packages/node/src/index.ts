export { loadPlugin } from "./load.ts";

/** @internal */
export { cacheFolder } from "./cache.ts";
/** @internal */
export { entryUrl } from "./entry.ts";
/** @internal */
export { resolvePlugin } from "./resolve.ts";
