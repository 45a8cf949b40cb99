import { isObject } from "../values/objects.ts";

const MOST_HASHED = 16;

/** Finds a move again when its position offers its moves anew. An object cannot be kept, since it may point into a state. */
export interface Ticket {
  readonly place: number;
  /** The move itself, or for an object its hash. */
  readonly print: unknown;
  readonly isHash: boolean;
}

/** Like moves in different positions should get one number. Any number is right. */
export function hashOf(move: unknown, depth = 2): number {
  if (typeof move === "number") return move | 0;
  let [hash, room] = [0, MOST_HASHED];
  if (typeof move === "string") {
    for (let at = Math.min(move.length, room) - 1; at >= 0; at--)
      hash = (Math.imul(hash, 37) + move.charCodeAt(at)) | 0;
  } else if (isObject(move) && depth > 0) {
    for (const name in move) {
      if (room-- === 0) break;
      hash = (Math.imul(hash, 37) + hashOf(Reflect.get(move, name), depth - 1)) | 0;
    }
  }
  return hash;
}

/** Before the move is made, since `apply` may leave a note on it. */
export function ticketOf(move: unknown, place: number): Ticket {
  const isHash = isObject(move);
  return { place, print: isHash ? hashOf(move) : move, isHash };
}

/** Where the move is among these, or -1. */
export function placeOf({ place, print, isHash }: Ticket, moves: unknown[]): number {
  if (!isHash) return moves.findIndex((move) => Object.is(move, print));
  return isObject(moves[place]) && hashOf(moves[place]) === print ? place : -1;
}
