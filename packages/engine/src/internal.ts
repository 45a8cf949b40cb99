// For Backtrail's own packages, as "#engine". Nothing here is public.
export { nearest, unknownName } from "./contract/nearest.ts";
export type { Answered, Sink } from "./plugin/ask.ts";
export { contestants, strategyNames, type Contestant } from "./plugin/contestants.ts";
export { decodeFile } from "./plugin/decode.ts";
export { checkPlugin, QUESTIONS } from "./plugin/define.ts";
export { resultToJson, toJson } from "./plugin/json.ts";
export { readExample, readInstances, validateInput, type Instance } from "./plugin/read.ts";
export { runWith, type Solver } from "./plugin/run.ts";
export { Parts, WHOLE_TREE, type Part, type Subproblem } from "./run/parts.ts";
export { trace } from "./run/stepping.ts";
export { refusal, STRATEGIES } from "./run/table.ts";
export type { NodeOutcome, TraceNode } from "./search/trace.ts";
export { allowCompiling } from "./specialize/copy.ts";
