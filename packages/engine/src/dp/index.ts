export type { Memo, MemoOptions, Self, Step, TabulateOptions } from "./contract.ts";
export { memo, tabulate } from "./memo.ts";
export { traceback } from "./traceback.ts";
