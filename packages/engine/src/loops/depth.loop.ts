import type { DepthFirstPass } from "./depth-first-pass.ts";
import type { DepthSetup } from "./stack.ts";

/** The depth-first loop. It refers to nothing outside itself, since it is copied as text. */
export function depthLoop(setup: DepthSetup): (pass: DepthFirstPass, quota: number) => boolean {
  const { cost, final, bound, fields, fixed, words, floats, boxes } = setup;
  const { moves, apply, undo, isGoal } = setup.callbacks;

  /**
   * Invariant: `frame` is the deepest node that is open, its moves from `next` up to `frame` are
   * untried, and so are each ancestor's from its RESUME on. The frame at TOP is above the root, and
   * its one move leads there. With `undo` the state is the frame's own; without, it is restored
   * before use. Whatever else the loop needs lies in the stack's first slots, to spare registers.
   */
  return function advance(pass, allowed) {
    // V8 counts a function's heat at the ends of its loops. Code that was compiled for the middle of
    // the loop below takes over at once, so without this a deoptimised copy would never recover.
    for (let turn = 0; turn < 48; turn++);
    const { data, live, visited } = pass;
    const { state: home, views, block, packed, reals } = live;
    // A state that never leaves this call stays in registers, once the callbacks are inlined.
    const state = fixed.clones ? fields.clone(home) : home;
    let frame = pass.frame | 0;
    let next = pass.next | 0;
    let depth = pass.depth | 0;
    let quota = allowed | 0;
    let isDirty = true;
    // oxlint-disable-next-line no-var -- `let` would be checked for use before this line at each offer
    var top = 0;
    const offer = (move: unknown): void => {
      // Node 26 puts a closure's variables on the heap if it has just two. This makes a third.
      if (fixed.TOP < 0) top = allowed;
      const at = top;
      top = (at + 1) | 0;
      if (at >= words[fixed.GUARD]) pass.offerAboveGuard(move, at);
      else if (fixed.wide) fields.put(move, at, words, floats, boxes);
      else if (typeof move === "number" && Object.is(move, move | 0)) words[at] = move;
      else pass.widen();
    };

    search: for (;;) {
      if (fixed.prunes && floats[(frame + fixed.BOUND) | 0] >= floats[fixed.CUTOFF]) {
        if (fixed.traces) pass.tracer!.skip(frame - next, "best");
        next = frame;
      } else if (fixed.lazy && next === frame && frame !== fixed.TOP) {
        pass.restore(frame, depth);
        if (pass.pull(frame, depth)) next--;
      }
      if (fixed.limitsDiscrepancies && next !== frame && words[frame + fixed.NOTE] < 0) {
        if (fixed.traces) pass.tracer!.skip(frame - next, "discrepancies");
        pass.wasCut = true;
        next = frame;
      }
      if (next === frame) {
        if (frame === words[fixed.FLOOR]) break;
        if (fixed.traces) pass.tracer!.exit();
        if (fixed.remembers && (!fixed.deepens || words[frame + fixed.NOTE] !== 0)) visited.leave();
        if (fixed.lazy) pass.generators!.close();
        next = words[(frame + fixed.RESUME) | 0] | 0;
        frame = words[frame] | 0;
        if (fixed.tracksDepth) depth = (depth - 1) | 0;
        isDirty = true;
        if (fixed.undoes && frame !== fixed.TOP) {
          const taken = (next - 1) | 0;
          undo!(state, fixed.wide ? fields.get(taken, words, floats, boxes) : words[taken], data);
        }
        if (fixed.folds && fixed.packs && visited.isFull) break;
        continue;
      }
      if (quota === 0) break;

      let move: unknown;
      let step = 0;
      let total = 0;
      let estimate = -Infinity;
      let isAtGoal = false;
      if (fixed.prunes && frame === fixed.TOP) {
        // With the root out of the way, the costs and bounds below are unconditional.
        next++;
        quota--;
        isAtGoal = words[fixed.IS_ROOT_GOAL] === 1;
        estimate = floats[fixed.ROOT_BOUND];
      } else {
        // Siblings that are dead ends or are cut go by in a loop of their own, which V8 can hoist from.
        const held = (frame + fixed.HEADER) | 0;
        if (fixed.saves && !fixed.wide) fields.hold(held, words);
        const before = fixed.sumsCosts ? floats[frame] : 0;
        const cutoff = fixed.prunes ? floats[fixed.CUTOFF] : 0;
        for (;;) {
          move = fixed.wide ? fields.get(next, words, floats, boxes) : words[next];
          next = (next + 1) | 0;
          quota = (quota - 1) | 0;
          if (fixed.wide && isDirty && live.journal) live.journal.restore(depth);
          if (fixed.saves) {
            if (fixed.wide) fields.restore(state, held, words, floats, boxes);
            else fields.restoreHeld(state, held, words);
            if (fixed.hasViews && isDirty) {
              if (fixed.blockSize === 0) pass.restoreBlock(depth);
              else fields.restoreBlock(block, held, words);
            }
          }
          isDirty = true;
          let applied: void | false = undefined;
          if (fixed.prunes || frame !== fixed.TOP) {
            if (fixed.sumsCosts && fixed.hasCost) {
              step = fixed.sign * cost!(state, move, data);
              total = before + step;
            }
            if (fixed.weighsMoves) visited.weigh!(state, move);
            if (fixed.wide && typeof move === "object" && live.admits) live.admit(move, depth);
            applied = apply(state, move, data);
            if (fixed.hasViews && (fixed.packs || fixed.saves) && fields.lostView(state, views)) {
              if (fixed.clones) fields.copy(state, home);
              live.checkFields();
            }
          }
          if (applied === false) {
            if (fixed.traces) pass.tracer!.node("dead-end", move, total, -Infinity);
          } else {
            if (isGoal(state, data)) {
              isAtGoal = true;
              break;
            }
            if (!fixed.prunes) break;
            const rest = fixed.hasBound
              ? fixed.sign * (bound!(state, data) ?? fixed.sign * fixed.unknown)
              : fixed.unknown;
            estimate = total + (fixed.unknown === 0 && rest < 0 ? 0 : rest);
            if (!(estimate >= cutoff)) {
              if (rest !== rest) pass.badCost("bound", rest);
              // An infinite cost with no bound sums to NaN, and is cut.
              if (total !== Infinity && !(fixed.deepens && estimate > floats[fixed.THRESHOLD]))
                break;
              if (fixed.deepens && estimate < floats[fixed.EXCEEDED])
                floats[fixed.EXCEEDED] = estimate;
            }
            if (fixed.traces) pass.tracer!.node("cut", move, total, estimate);
            if (fixed.undoes) undo!(state, move, data);
          }
          if (next === frame || quota === 0) continue search;
        }
        // A cost that is no number is never cut, so it need not be looked at before.
        if (fixed.sumsCosts && fixed.hasCost && !(step >= fixed.least)) pass.badCost("cost", step);
      }

      leaf: {
        if (isAtGoal) {
          if (fixed.sumsCosts && fixed.hasFinal) {
            const last = fixed.sign * final!(state, data);
            if (!(last >= fixed.least)) pass.badCost("final", last);
            step += last;
            total += last;
          }
          if (fixed.folds) visited.goal!(step, state);
          if (fixed.traces) pass.tracer!.node("goal", move, total, -Infinity);
          if ((!fixed.prunes || total < floats[fixed.TO_BEAT]) && --words[fixed.WANTED] === 0) {
            if (fixed.clones) fields.copy(state, home);
            pass.reach(frame, next, total, quota);
            if (fixed.clones && fixed.undoes) fields.copy(home, state);
            quota = 0;
          }
          break leaf;
        }
        if (fixed.prunes) {
          const inherited = floats[(frame + fixed.BOUND) | 0];
          if (estimate < inherited) estimate = inherited;
        }

        if (fixed.skipsCycleCheck && step === 0 && frame !== fixed.TOP) {
          pass.wasCut = true;
          if (fixed.traces) pass.tracer!.node("cut", move, total, estimate);
          break leaf;
        }

        // A limit can halt the loop from here on. A `try` would cost the registers, so leave a note.
        words[fixed.FRAME] = frame;
        words[fixed.NEXT] = next;
        words[fixed.QUOTA] = quota;

        // At the threshold only free moves can go on, so only they can close a cycle that matters.
        const isRemembered =
          fixed.remembers && (!fixed.deepens || estimate < floats[fixed.THRESHOLD] || step === 0);
        if (isRemembered) {
          if (pass.isRetrying) pass.isRetrying = false;
          else {
            const { interner } = visited;
            const isRich =
              fixed.packs && ((fixed.wide && live.journal) || fields.holdsObject(state));
            if (fixed.clones && isRich) fields.copy(state, home);
            if (isRich) interner.begin(live);
            if (fixed.packs) fields.packKey(state, packed, reals, interner, live, data);
            if (isRich) interner.end(live);
            const outcome = visited.enter(total, step);
            if (outcome !== "open") {
              if (fixed.traces) pass.tracer!.node(outcome, move, total, estimate);
              break leaf;
            }
          }
        }

        const start = (frame + fixed.frameSize) | 0;
        top = fixed.lazy ? start + 1 : start;
        if (!fixed.lazy) moves(state, offer, data);
        const end = top | 0;
        if (end === start) {
          if (fixed.traces) {
            pass.tracer!.node("open", move, total, estimate);
            pass.tracer!.enter(start);
            pass.tracer!.exit();
          }
          if (isRemembered) visited.leave();
          break leaf;
        }
        if (!fixed.wide && (fixed.saves ? !fields.areNarrow(state) : fixed.packs && live.journal))
          pass.widen();
        if (end > words[fixed.GUARD] && pass.mustMove(end, isRemembered)) {
          if (fixed.undoes && frame !== fixed.TOP) undo!(state, move, data);
          next--;
          quota++;
          break search;
        }
        if (fixed.traces) {
          pass.tracer!.node("open", move, total, estimate);
          pass.tracer!.enter(start);
        }

        words[end] = frame;
        words[(end + fixed.RESUME) | 0] = next;
        if (fixed.limitsDiscrepancies) words[end + fixed.NOTE] = words[frame + fixed.NOTE]--;
        if (fixed.deepens && fixed.remembers) words[end + fixed.NOTE] = isRemembered ? 1 : 0;
        if (fixed.sumsCosts) floats[end] = total;
        if (fixed.prunes) floats[(end + fixed.BOUND) | 0] = estimate;
        frame = end;
        next = fixed.lazy ? end : start;
        if (fixed.tracksDepth) depth = (depth + 1) | 0;
        if (fixed.wide && live.watches && (live.journal || fields.holdsObject(state)))
          live.save(depth);
        if (fixed.saves) {
          const saved = (frame + fixed.HEADER) | 0;
          if (fixed.wide) fields.save(state, saved, words, floats, boxes);
          else fields.saveNarrow(state, saved, words);
          if (fixed.hasViews && fixed.blockSize === 0) pass.saveBlock(depth);
          else fields.saveBlock(block, saved, words);
        }
        isDirty = false;
        if (fixed.lazy) pass.generators!.open();
        if (fixed.shuffles) pass.shuffle!(start, end);
        continue;
      }
      if (fixed.undoes && frame !== fixed.TOP) undo!(state, move, data);
    }
    if (fixed.clones) fields.copy(state, home);
    pass.pause(frame, next, depth, allowed - quota);
    return next === frame && frame === words[fixed.FLOOR];
  };
}
