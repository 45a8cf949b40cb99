// For trials of moves that are objects.
import { contentsOf, putBack, type Contents } from "../values/contents.ts";
import { isObject } from "../values/objects.ts";
import type { Callbacks } from "./model.ts";

/** So that a stand-in leads to its move, which is then restored. */
const OFFERED = "the move as offered";

/** Gives each move back what it held when it was offered, before it is used. */
export function asOffered({ moves, apply }: Callbacks): Partial<Callbacks> {
  const offers = new WeakMap<object, [object, Contents]>();
  return {
    moves(state, offer, data) {
      const offerStandIn = (move: unknown): void => {
        if (!isObject(move)) return offer(move);
        const standIn = { ...move, [OFFERED]: move };
        offers.set(standIn, [move, contentsOf(move)]);
        offer(standIn);
      };
      moves(state, offerStandIn, data);
    },
    apply(state, standIn, data) {
      const held = offers.get(standIn as object);
      if (held) putBack(...held);
      return apply(state, held?.[0] ?? standIn, data);
    },
  };
}
