import type { Setup } from "./setup.ts";
import type { Stepper, Steps } from "./stepper.ts";

/** A stepper's work. It refers to nothing outside itself, since it is copied as text. */
export function stepperLoop(setup: Setup): (stepper: Stepper) => Steps {
  const { cost, fields, fixed } = setup;
  const { moves, apply, undo, isGoal } = setup.callbacks;

  return (stepper) => {
    const { live, data, saved, blocks, path, costs } = stepper;
    const { state, views, saves, undoes, watches } = live;
    const offered: unknown[] = [];
    // oxlint-disable-next-line no-var -- `let` would be checked for use before this line at each offer
    var count = 0;
    // oxlint-disable-next-line no-var -- likewise
    var made = 0;
    const offer = (move: unknown): void => void (offered[count++] = move);

    /** Gives what the move cost, or undefined at a dead end. */
    function make(move: unknown): number | undefined {
      const step = fixed.hasCost ? fixed.sign * cost!(state, move, data) : 0;
      if (fixed.hasCost && !(step >= fixed.least)) throw stepper.badCost("cost", step);
      if (typeof move === "object" && live.admits) live.admit(move, path.length);
      const applied = apply(state, move, data);
      // A field that was added stays, so it need not be looked for at once.
      if (++made < 32 || (made & 31) === 0 || (fixed.hasViews && fields.lostView(state, views)))
        live.checkFields();
      return applied === false ? undefined : step;
    }

    function restore(depth: number): void {
      if (live.journal) live.journal.restore(depth);
      if (!saves) return;
      const from = saved[depth];
      fields.copy(from, state);
      if (fixed.hasViews) live.restoreBlock(blocks[depth]);
    }

    function list(): unknown[] {
      if (isGoal(state, data)) return [];
      count = 0;
      moves(state, offer, data);
      // A literal is made in line, where `slice` is a call.
      if (count === 0) return [];
      if (count === 1) return [offered[0]];
      return count === 2 ? [offered[0], offered[1]] : offered.slice(0, count);
    }

    /** `push`, once the state's objects are saved. */
    function descend(move: unknown): boolean {
      const depth = path.length;
      if (saves) {
        if (depth === saved.length) stepper.deepen();
        const to = saved[depth];
        fields.copy(state, to);
        if (fixed.hasViews) live.saveBlock(blocks[depth]);
      }
      const step = make(move);
      if (step === undefined) {
        restore(depth);
        return false;
      }
      if (fixed.hasCost) costs[depth + 1] = costs[depth] + step;
      path.push(move);
      return true;
    }

    function pop(): void {
      const move = path.pop();
      if (undoes) undo!(state, move, data);
      restore(path.length);
      if (path.length === 0) live.checkFields();
    }

    return {
      isGoal: () => Boolean(isGoal(state, data)),
      moves: list,
      pop,

      push(move) {
        if (watches && (live.journal || fields.holdsObject(state))) live.save(path.length);
        return descend(move);
      },

      walk: (lone) => ({
        isGoal: () => (lone.isFlat ? Boolean(isGoal(state, data)) : lone.isGoal()),
        moves: () => (lone.isFlat ? list() : lone.moves()),
        push: (move) =>
          lone.isFlat && typeof move !== "object" && !(watches && fields.holdsObject(state))
            ? descend(move)
            : lone.push(move),
        pop: () => (lone.isFlat && path.length > 0 ? pop() : lone.pop()),
      }),

      forward(move) {
        if (watches && (live.journal ? !live.journal.glance() : fields.holdsObject(state)))
          live.save(0);
        const step = make(move);
        if (step !== undefined) costs[0] += step;
        return step !== undefined;
      },

      copyOfFields: () => fields.clone(state),

      load(from) {
        fields.copy(from, state);
      },
    };
  };
}
