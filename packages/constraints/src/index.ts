export { type ConflictResult, findConflict } from "./conflict.ts";
export { type ConstraintProblem, constraints } from "./problem.ts";
export type { Solved } from "./model/answer.ts";
export type { Choice } from "./model/choice.ts";
export type { BranchOptions, Model } from "./model/model.ts";
export type { Automaton } from "./model/regular.ts";
export type { Load, Task } from "./model/schedules.ts";
export type { Amount, Rule, Term } from "./model/term.ts";
