export { bestMove, bestMoveAsync } from "./best-move.ts";
export type { Choice, Game, GameLimit, GameOptions, GameResult, GameStrategy } from "./contract.ts";
export { defineGame } from "./define.ts";
