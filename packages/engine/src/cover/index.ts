export type { CoverItem, CoverMatrix, CoverOption, CoverSettings } from "./contract.ts";
export { exactCover } from "./exact-cover.ts";
