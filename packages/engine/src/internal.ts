// For Backtrail's own packages, as "#engine". Nothing here is public.
export { nearest, unknownName } from "./contract/nearest.ts";
export { problemFor } from "./model/direction.ts";
export type { Answered, Sink } from "./plugin/ask.ts";
export {
  contestants,
  strategyNames,
  withStrategies,
  type Contestant,
} from "./plugin/contestants.ts";
export { decodeFile, type FileText } from "./plugin/decode.ts";
export { checkPlugin, QUESTIONS } from "./plugin/define.ts";
export { resultToJson, toJson } from "./plugin/json.ts";
export { readExample, readInstances, validateInput, type Instance } from "./plugin/read.ts";
export { localSolver, pickOf, runWith, type Solver } from "./plugin/run.ts";
export { verified } from "./plugin/verify.ts";
export { gapOf, hasTargets, Targets } from "./support/targets.ts";
export { wordsOf } from "./plugin/words.ts";
export { isDepthFirst, Parts, WHOLE_TREE, type Part } from "./questions/subproblems.ts";
export { trace } from "./questions/create-search.ts";
export { refusal, strategiesOf } from "./strategies/lookup.ts";
export { STRATEGY_NAMES as STRATEGIES } from "./contract/strategy-names.generated.ts";
export type { Subproblem } from "./loops/position.ts";
export { isObject, isPlain } from "./values/objects.ts";
export { Replay } from "./model/replay.ts";
export type { NodeOutcome, Observer, TraceExit, TraceNode } from "./contract/trace.ts";
export { allowChecks } from "./model/slips.ts";
export { allowCompiling } from "./support/compile.ts";
export { annealsUnasked } from "./strategies/anneal.ts";
export { ownAuto } from "./model/model.ts";
