// `#bench`: what Backtrail's own packages need beyond the public entry. Users cannot import it.
export { printable } from "./report/text.ts";
export { instanceId, type Optima, readOptima, showOptimum } from "./shared/optima.ts";
