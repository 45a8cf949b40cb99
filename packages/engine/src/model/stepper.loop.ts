import type { Setup } from "./setup.ts";
import type { Stepper, Steps } from "./stepper.ts";

/** A stepper's work. It refers to nothing outside itself, since it is copied as text. */
export function stepperLoop(setup: Setup): (stepper: Stepper) => Steps {
  const { cost, fields, fixed } = setup;
  const { moves, apply, undo, isGoal } = setup.callbacks;

  return (stepper) => {
    const { live, data, saved, blocks, path, costs } = stepper;
    const { state, views, saves, undoes, intercepts } = live;
    const offered: unknown[] = [];
    // oxlint-disable-next-line no-var -- `let` would be checked for use before this line at each offer
    var count = 0;
    const offer = (move: unknown): void => void (offered[count++] = move);

    /** Gives what the move cost, or undefined at a dead end. */
    function make(move: unknown): number | undefined {
      const step = fixed.hasCost ? fixed.sign * cost!(state, move, data) : 0;
      if (fixed.hasCost && !(step >= fixed.least)) throw stepper.badCost("cost", step);
      const applied = intercepts ? live.apply(apply, state, move) : apply(state, move, data);
      if (fixed.hasViews && fields.lostView(state, views)) live.checkViews(state);
      return applied === false ? undefined : step;
    }

    function restore(depth: number): void {
      const from = saved[depth];
      fields.copy(from, state);
      if (live.journal) live.journal.restore(depth);
      if (fixed.hasViews) live.restoreBlock(blocks[depth]);
    }

    function saveObjects(depth: number): void {
      const roots = live.journal?.roots;
      if (!roots || fields.holdsOther(state, roots)) live.save(state, depth);
      else live.journal!.save(undefined, depth);
      live.journal!.isDirty = true;
    }

    return {
      isGoal: () => Boolean(isGoal(state, data)),

      moves() {
        if (isGoal(state, data)) return [];
        if (live.journal) live.journal.isDirty = true;
        count = 0;
        moves(state, offer, data);
        // A literal is made in line, where `slice` is a call.
        if (count === 0) return [];
        if (count === 1) return [offered[0]];
        return count === 2 ? [offered[0], offered[1]] : offered.slice(0, count);
      },

      push(move) {
        const depth = path.length;
        if (saves) {
          if (live.journal || fields.holdsObject(state)) saveObjects(depth);
          if (depth === saved.length) stepper.deepen();
          const to = saved[depth];
          fields.copy(state, to);
          if (fixed.hasViews) live.saveBlock(blocks[depth]);
        }
        const step = make(move);
        if (step === undefined) {
          if (saves) restore(depth);
          return false;
        }
        if (fixed.hasCost) costs[depth + 1] = costs[depth] + step;
        path.push(move);
        return true;
      },

      pop() {
        const move = path.pop();
        if (undoes) {
          undo!(state, move, data);
          if (live.journal) live.journal.isDirty = true;
        }
        if (saves) restore(path.length);
      },

      forward(move) {
        if (live.journal) live.journal.isDirty = true;
        const step = make(move);
        if (step !== undefined) costs[0] += step;
        return step !== undefined;
      },

      pushValues(list) {
        fields.pushValues(state, list);
      },

      load(from) {
        fields.copy(from, state);
      },
    };
  };
}
