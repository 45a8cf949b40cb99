// The entry point of @backtrail/constraints. Installed alone, it must also be able to solve.
export * from "backtrail";
export * from "./index.ts";
