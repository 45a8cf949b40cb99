import type { DepthSetup } from "./stack.ts";
import type { NodeOutcome } from "./trace.ts";
import type { Walk } from "./walk.ts";

/** The depth-first loop. It refers to nothing outside itself, since it is copied as text. */
export function depthLoop(setup: DepthSetup): (walk: Walk, quota: number) => boolean {
  const { moves, fields, hasViews, mode, MODE, words, floats, boxes } = setup;
  const { apply, undo, isGoal } = setup.problem;
  const { sign, cost, final, bound, least, unknown } = setup.costs;
  const { PARENT, RESUME, NOTE, COST, BOUND, HEADER } = setup.SLOTS;
  const lazy = moves === undefined;
  const prices = (mode & MODE.PRICES) !== 0;
  const prunes = (mode & MODE.PRUNES) !== 0;
  const deepens = (mode & MODE.DEEPENS) !== 0;
  const discrepancies = (mode & MODE.DISCREPANCIES) !== 0;
  const shuffles = (mode & MODE.SHUFFLES) !== 0;
  const remembers = (mode & MODE.REMEMBERS) !== 0;
  const packs = (mode & MODE.PACKS) !== 0;
  const folds = (mode & MODE.FOLDS) !== 0;
  const weighs = (mode & MODE.WEIGHS) !== 0;
  const traces = (mode & MODE.TRACES) !== 0;
  const undoes = (mode & MODE.UNDOES) !== 0;

  /**
   * Invariant: `frame` is the deepest node that is open, its moves from `next` up to `frame` are
   * untried, and so are each ancestor's from its RESUME on. Depth 0 is a frame above the root, whose
   * one move leads to it. With `undo` the state is the frame's own; without, it is restored before use.
   */
  return function advance(walk, quota) {
    const { data, live, memory, frameSize, blockAt, blockSize, floor, wanted } = walk;
    const { cutoff, toBeat, threshold } = walk;
    const { state: home, views, block, packed, reals } = live;
    // A state that never leaves this call stays in registers, once the callbacks are inlined.
    const state = lazy ? home : fields.clone(home);
    let { frame, next, depth } = walk;
    let nodes = 0;
    let found = 0;
    let isDirty = true;
    let isDone = false;
    let top = 0;
    let guard = walk.guardAbove(frame + frameSize);
    const offer = (move: unknown): void => {
      const at = top;
      top = (at + 1) | 0;
      if (at >= guard) guard = walk.watch(at);
      fields.put(move, at, words, floats, boxes);
    };

    try {
      for (;;) {
        let isSpent = prunes && floats[frame + BOUND] >= cutoff;
        if (lazy && next === frame && depth !== 0 && !isSpent) {
          if (!undoes) walk.restore(frame, depth);
          isDirty = false;
          if (walk.pull(frame, depth)) next--;
        }
        if (discrepancies && next !== frame && !isSpent && words[frame + NOTE] < 0) {
          walk.wasCut = isSpent = true;
        }
        if (next === frame || isSpent) {
          if (depth === floor) {
            isDone = true;
            break;
          }
          if (remembers && (!deepens || words[frame + NOTE] !== 0)) memory.leave();
          if (lazy) walk.closeMoves(depth);
          next = words[(frame + RESUME) | 0];
          frame = words[frame + PARENT];
          depth = (depth - 1) | 0;
          isDirty = true;
          if (undoes && depth !== 0) {
            const taken = (next - 1) | 0;
            const move = fields.get(taken, words, floats, boxes);
            undo!(state, move, data);
          }
          continue;
        }
        if (nodes === quota) break;

        const move = fields.get(next, words, floats, boxes);
        next = (next + 1) | 0;
        nodes = (nodes + 1) | 0;
        let outcome: NodeOutcome = "open";
        let step = 0;
        if (depth !== 0) {
          if (!undoes) {
            const saved = (frame + HEADER) | 0;
            fields.restore(state, saved, words, floats, boxes);
            if (hasViews && isDirty) {
              const from = (frame + blockAt) | 0;
              if (blockSize === 0) walk.restoreBlock(depth);
              for (let index = 0; index < blockSize; index++)
                block[index] = words[(from + index) | 0];
            }
            isDirty = true;
          }
          if (prices && cost !== undefined) {
            step = sign * cost(state, move, data);
            if (!(step >= least)) throw walk.badCost("cost", step);
          }
          if (weighs) memory.weigh!(state, move);
          const applied =
            !undoes && fields.holdsObject(state)
              ? live.copier.apply(state, move, data)
              : apply(state, move, data);
          if (hasViews && (packs || !undoes) && fields.lostView(state, views))
            live.checkViews(state);
          if (applied === false) {
            if (traces)
              walk.trace(state, "dead-end", move, depth, floats[frame + COST] + step, -Infinity);
            continue;
          }
        }

        let total = prices ? floats[frame + COST] + step : 0;
        let estimate = -Infinity;
        if (isGoal(state, data)) {
          outcome = "goal";
          let last = 0;
          if (prices && final !== undefined) {
            last = sign * final(state, data);
            if (!(last >= least)) throw walk.badCost("final", last);
            total += last;
          }
          if (folds) memory.goal!(step + last, state);
          if (!prunes || total < toBeat) {
            found = (found + 1) | 0;
            if (found === wanted) {
              fields.copy(state, home);
              walk.reach(frame, next, total);
              quota = nodes;
            }
          }
        } else if (prunes) {
          const rest =
            bound === undefined ? unknown : sign * (bound(state, data) ?? sign * unknown);
          if (rest !== rest) throw walk.badCost("bound", rest);
          estimate = total + (rest > unknown ? rest : unknown);
          if (estimate < floats[frame + BOUND]) estimate = floats[frame + BOUND];
          if (!(estimate < cutoff)) outcome = "cut";
          else if (deepens && estimate > threshold) {
            outcome = "cut";
            if (estimate < walk.exceeded) walk.exceeded = estimate;
          }
        }

        // At the threshold only free moves can go on, so only they can close a cycle that matters.
        const isRemembered = remembers && (!deepens || estimate < threshold || step === 0);
        if (isRemembered && outcome === "open") {
          if (walk.isRetrying) walk.isRetrying = false;
          else {
            const { interner } = memory;
            if (packs) fields.packKey(state, packed, reals, interner);
            outcome = memory.enter(total, step);
          }
        }

        if (outcome === "open") {
          const start = (frame + frameSize) | 0;
          top = lazy ? start + 1 : start;
          if (remembers) walk.wasRemembered = isRemembered;
          if (!lazy) moves(state, offer, data);
          const end = top;
          if (end > guard) guard = walk.watch(end);
          if (traces) walk.trace(state, outcome, move, depth, total, estimate);
          if (end !== start) {
            words[end + PARENT] = frame;
            words[(end + RESUME) | 0] = next;
            if (discrepancies) words[end + NOTE] = words[frame + NOTE]--;
            if (deepens && remembers) words[end + NOTE] = isRemembered ? 1 : 0;
            if (prices) floats[end + COST] = total;
            if (prunes) floats[end + BOUND] = estimate;
            frame = end;
            next = lazy ? end : start;
            depth = (depth + 1) | 0;
            if (!undoes) {
              const saved = (frame + HEADER) | 0;
              fields.save(state, saved, words, floats, boxes);
              if (hasViews) {
                const to = (frame + blockAt) | 0;
                if (blockSize === 0) walk.saveBlock(depth);
                for (let index = 0; index < blockSize; index++)
                  words[(to + index) | 0] = block[index];
              }
              isDirty = false;
            }
            if (lazy) walk.openMoves(depth);
            if (shuffles) walk.shuffle!(start, end);
            continue;
          }
          if (isRemembered) memory.leave();
        } else if (traces) walk.trace(state, outcome, move, depth, total, estimate);
        if (undoes && depth !== 0) undo!(state, move, data);
      }
    } catch (interruption) {
      // The node that was under way is untried again.
      next--;
      nodes--;
      walk.interruption = { thrown: interruption };
    }
    fields.copy(state, home);
    walk.pause(frame, next, depth, nodes, found);
    return isDone;
  };
}
