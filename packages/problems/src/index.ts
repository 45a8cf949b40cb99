export { fifteens } from "./cribbage/fifteens.ts";
export { canFormDominoChain, dominoChains } from "./domino-chain/chains.ts";
export type { Chain, Tile } from "./domino-chain/tiles.ts";
export type { Point, Triangle } from "./sierpinski/figure.ts";
export { sierpinski } from "./sierpinski/sierpinski.ts";
export type { StraightRule } from "./straight/hand.ts";
export { isStraight } from "./straight/is-straight.ts";
export { cutStock, type CutStockResult } from "./stock-cutting/cut-stock.ts";
