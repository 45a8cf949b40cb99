export { saveBaseline } from "./compare/baseline.ts";
export { compare } from "./compare/compare.ts";
export type { CompareOptions, Comparison, Instance, Row } from "./compare/types.ts";
export { formatComparison } from "./report/format.ts";
