export { loadPlugin, loadStrategy } from "./load.ts";
export type { ScaleOptions } from "./scale/options.ts";
export { runAtScale } from "./run.ts";
