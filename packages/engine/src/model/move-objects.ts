// Trials of moves that are objects.
import { childrenOf, isObject } from "../state/containers.ts";
import { guessKind } from "../state/classify.ts";
import { type Kind, type Parts } from "../state/kinds.ts";
import type { Callbacks, Model } from "./model.ts";
import { probe } from "./probe.ts";

/** What an object held at one moment. */
export interface Held {
  object: object;
  kind: Kind;
  parts: Parts;
}

const MOST_CARRIED = 256;
const TRIAL_NODES = 256;

export function heldBy(object: object): Held | undefined {
  const kind = guessKind(object);
  return kind && { object, kind, parts: kind.read(object) };
}

export function hasChanged({ object, kind, parts }: Held): boolean {
  return !kind.matches(object, parts);
}

export function putBack({ object, kind, parts }: Held): void {
  kind.refill(object, parts);
}

/** The move and the objects directly in it. */
export function carriedBy(move: unknown): Held[] {
  const objects = isObject(move) ? [move, ...childrenOf(move).slice(0, MOST_CARRIED)] : [];
  return objects.flatMap((object) => (isObject(object) && heldBy(object)) || []);
}

/** Whether a second search is offered these very objects, which are then not made for one use. */
export function areLasting(model: Model, objects: readonly object[]): boolean {
  let isOffered = false;
  const vary = ({ apply }: Callbacks): Partial<Callbacks> => ({
    apply(state, move, data) {
      const carried = carriedBy(move);
      isOffered ||= carried.some(({ object }) => objects.includes(object));
      if (isOffered) throw new Error("the trial has seen enough");
      try {
        return apply(state, move, data);
      } finally {
        carried.filter(hasChanged).forEach(putBack);
      }
    },
  });
  probe(model, { nodes: TRIAL_NODES, vary });
  return isOffered;
}

/** Gives each move back what it held when it was offered, before it is used. */
export function asOffered({ moves, apply }: Callbacks): Partial<Callbacks> {
  const offers = new WeakMap<object, Held>();
  return {
    moves(state, offer, data) {
      const offerStandIn = (move: unknown): void => {
        const held = isObject(move) && heldBy(move);
        const standIn = held ? { ...move } : move;
        if (held) offers.set(standIn as object, held);
        offer(standIn);
      };
      moves(state, offerStandIn, data);
    },
    apply(state, standIn, data) {
      const held = offers.get(standIn as object);
      if (held) putBack(held);
      return apply(state, held?.object ?? standIn, data);
    },
  };
}
