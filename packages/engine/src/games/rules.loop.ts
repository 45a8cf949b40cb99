import type { State } from "../state/layout.ts";
import type { Position, Rules, RulesSetup } from "./position.ts";

/** A game's callbacks, each with its check. It refers to nothing outside itself, since it is copied as text. */
export function rulesLoop(setup: RulesSetup): Rules {
  const { fields, fixed, player, outcome, evaluate, odds, range } = setup;
  const { moves } = setup.callbacks;
  const seen = ({ live }: Position): State =>
    fixed.isBoxed ? (live.state[""] as State) : live.state;
  const LARGE = 1e150;

  return {
    isShared: setup.isWrapped,

    outcome(at) {
      const value = outcome(seen(at), at.data);
      if (value === undefined) return NaN;
      if (!Number.isFinite(value)) throw at.bad("outcome", value);
      if (Math.abs(value) > LARGE) at.noteHuge("outcome", value);
      return value;
    },

    turn(at) {
      const who = player(seen(at), at.data);
      if (who === 0) return 1;
      if (who === 1) return -1;
      if (who !== "chance") throw at.bad("player", who);
      return 0;
    },

    guess(at) {
      if (!fixed.hasEvaluate) return 0;
      const value = evaluate!(seen(at), at.data);
      if (!Number.isFinite(value)) throw at.bad("evaluate", value);
      if (Math.abs(value) > LARGE) at.noteHuge("evaluate", value);
      return value;
    },

    odds(at, move) {
      if (!at.hasChance) at.noteChance();
      if (!fixed.hasOdds) return 1;
      const weight = odds!(seen(at), move, at.data);
      if (!(Number.isFinite(weight) && weight >= 0)) throw at.bad("odds", weight, [move]);
      if (weight > LARGE) at.noteHuge("odds", weight);
      return weight;
    },

    bound(at) {
      if (!fixed.hasRange) return;
      const ends = range!(seen(at), at.data);
      const least = ends?.[0];
      const most = ends?.[1];
      if (!(typeof least === "number" && typeof most === "number" && least <= most))
        throw at.bad("range", ends);
      if (least > LARGE || most < -LARGE) at.noteHuge("range", ends);
      at.least = least;
      at.most = most;
    },

    offer(at, offer) {
      moves(at.live.state, offer, at.data);
    },

    pack(at, interner) {
      const { live, data } = at;
      const { state, packed, reals } = live;
      const isRich = live.journal !== undefined || fields.holdsObject(state);
      if (isRich) interner.begin(live);
      fields.packKey(state, packed, reals, interner, live, data);
      if (isRich) interner.end(live);
    },
  };
}
