import type { Setup } from "./setup.ts";
import type { Stepper, Steps } from "./stepper.ts";

/** A stepper's work. It refers to nothing outside itself, since it is copied as text. */
export function stepperLoop(setup: Setup): Steps {
  const { cost, fields, fixed } = setup;
  const { moves, apply, undo, isGoal } = setup.callbacks;
  /** A stack, since `moves` may step through this very problem. */
  const offered: unknown[] = [];
  // oxlint-disable-next-line no-var -- `let` would be checked for use before this line at each offer
  var top = 0;
  const offer = (move: unknown): void => void (offered[top++] = move);

  function make(stepper: Stepper, move: unknown): number | undefined {
    const { live, data } = stepper;
    const { state, views, journal } = live;
    const step = fixed.hasCost ? fixed.sign * cost!(state, move, data) : 0;
    if (!(step >= fixed.least)) throw stepper.badCost("cost", step);
    if (journal) journal.isDirty = true;
    const applied = live.intercepts ? live.apply(apply, state, move) : apply(state, move, data);
    if (fixed.hasViews && fields.lostView(state, views)) live.checkViews(state);
    return applied === false ? undefined : step;
  }

  function restore({ live, saved, blocks }: Stepper, depth: number): void {
    const { state, journal } = live;
    const from = saved[depth];
    fields.copy(from, state);
    if (journal) journal.restore(depth);
    if (fixed.hasViews) live.restoreBlock(blocks[depth]);
  }

  return {
    isGoal: ({ live, data }) => Boolean(isGoal(live.state, data)),

    moves({ live, data }) {
      const { state, journal } = live;
      if (isGoal(state, data)) return [];
      if (journal) journal.isDirty = true;
      const start = top;
      try {
        moves(state, offer, data);
        // A literal is made in line, where `slice` is a call.
        if (top === start) return [];
        if (top === start + 1) return [offered[start]];
        return top === start + 2 ? [offered[start], offered[start + 1]] : offered.slice(start, top);
      } finally {
        // The copy outlives its runs, and must not keep their objects.
        if (top > start && typeof offered[start] === "object") offered.fill(0, start, top);
        top = start;
      }
    },

    push(stepper, move) {
      const { live, saved, blocks, path, costs } = stepper;
      const { state, saves } = live;
      const depth = path.length;
      if (saves) {
        const roots = live.journal?.roots;
        if (roots ? fields.holdsOther(state, roots) : fields.holdsObject(state))
          live.save(state, depth);
        else if (roots) live.journal!.save(undefined, depth);
        if (depth === saved.length) stepper.deepen();
        const to = saved[depth];
        fields.copy(state, to);
        if (fixed.hasViews) live.saveBlock(blocks[depth]);
      }
      const step = make(stepper, move);
      if (step === undefined) {
        if (saves) restore(stepper, depth);
        return false;
      }
      if (fixed.hasCost) costs[depth + 1] = costs[depth] + step;
      path.push(move);
      return true;
    },

    pop(stepper) {
      const { live, data, path } = stepper;
      const move = path.pop();
      if (live.undoes) {
        undo!(live.state, move, data);
        if (live.journal) live.journal.isDirty = true;
      }
      if (live.saves) restore(stepper, path.length);
    },

    forward(stepper, move) {
      const step = make(stepper, move);
      if (step !== undefined) stepper.costs[0] += step;
      return step !== undefined;
    },

    pushValues({ live }, list) {
      const { state } = live;
      fields.pushValues(state, list);
    },

    load({ live }, from) {
      const { state } = live;
      fields.copy(from, state);
    },
  };
}
