import type { Frontier, FrontierSetup } from "./frontier.ts";

/** The loop of bfs, astar, beam and explore. It refers to nothing outside itself, since it is copied as text. */
export function frontierLoop(setup: FrontierSetup): (frontier: Frontier, quota: number) => boolean {
  const { cost, final, bound, fields, fixed } = setup;
  const { moves, apply, isGoal } = setup.callbacks;

  /**
   * Invariant: every solution that could beat the incumbent, or one as good, passes through a record
   * that waits in the frontier or was dropped from it. Parent -1 stands above the root.
   */
  return function advance(frontier, quota) {
    // Lets V8 optimise a deoptimised copy again, as in the depth loop.
    for (let turn = 0; turn < 48; turn++);
    const { data, live, table, interner, incumbent, budget, offered, savedBlock, ways } = frontier;
    const { state, views, packed, reals, restStart, watches } = live;
    const saved = fields.clone(state);
    // oxlint-disable-next-line no-var -- `let` would be checked for use before this line at each offer
    var count = 0;
    const offer = (move: unknown): void => {
      offered[count++] = move;
      if ((count & 127) === 0) frontier.watch(count);
    };

    while (frontier.isAtRoot || frontier.hasNext()) {
      let parent = -1;
      let before = 0;
      count = 1;
      if (!frontier.isAtRoot) {
        if (quota-- === 0) return false;
        budget.nodes++;
        parent = frontier.take();
        before = table.cost(parent);
        const word = table.move(parent);
        const list = ways.has(word) ? ways.listOf(word) : undefined;
        if (live.journal) frontier.loadObjects(word);
        table.load(parent);
        fields.unpack(state, packed, reals, restStart, interner);
        if (list) {
          const at = ways.startOf(word) + 1;
          fields.takeValues(state, list, at);
        }
        count = 0;
        moves(state, offer, data);
        if (watches && (live.journal || fields.holdsObject(state))) live.save(0);
        fields.copy(state, saved);
        if (fixed.hasViews && count > 1) live.saveBlock(savedBlock);
        if (count > 127) frontier.watch(count);
        frontier.shuffler?.shuffle(offered, count);
      }
      frontier.isAtRoot = false;

      for (let index = 0; index < count; index++) {
        const move = offered[index];
        let total = before;
        let step = 0;
        if (parent !== -1) {
          if (index !== 0) {
            if ((index & 127) === 0) frontier.watch(count);
            if (live.journal) live.journal.restore(0);
            fields.copy(saved, state);
            if (fixed.hasViews) live.restoreBlock(savedBlock);
          }
          if (fixed.hasCost) {
            step = fixed.sign * cost!(state, move, data);
            if (!(step >= fixed.least)) throw frontier.badCost("cost", step);
            total += step;
          }
          if (typeof move === "object" && live.admits) live.admit(move, 0);
          const applied = apply(state, move, data);
          if (fixed.hasViews && fields.lostView(state, views)) live.checkFields();
          if (applied === false) continue;
        }
        const isAtGoal = isGoal(state, data);
        let last = 0;
        if (fixed.hasFinal && isAtGoal) {
          last = fixed.sign * final!(state, data);
          if (!(last >= fixed.least)) throw frontier.badCost("final", last);
        }
        if (!fixed.maps && isAtGoal) {
          if (total + last < incumbent.cutoff) {
            frontier.reach(parent, move, total + last);
            quota = 0;
          }
          if (total + last < frontier.leastGoal) frontier.leastGoal = total + last;
          continue;
        }
        if (frontier.screens && !frontier.screen!(total)) continue;
        const isRich = live.journal !== undefined || fields.holdsObject(state);
        if (isRich) interner.begin(live);
        fields.packKey(state, packed, reals, interner, live, data);
        if (isRich) interner.end(live);
        if (fixed.maps ? !frontier.meet!(step, total) : !table.admits(total)) continue;
        let rest =
          fixed.maps && isAtGoal
            ? 0
            : !fixed.hasBound
              ? fixed.unknown
              : fixed.sign * (bound!(state, data) ?? fixed.sign * fixed.unknown);
        if (rest !== rest) throw frontier.badCost("bound", rest);
        if (rest < fixed.unknown) rest = fixed.unknown;
        if (!(total + (last < 0 ? last : rest) < incumbent.cutoff)) continue;
        fields.packRest(state, packed, restStart, interner);
        let way: number;
        if (isRich) {
          // Packing keeps only the value of a state's objects, so they go beside the move.
          way = ways.begin();
          const list = ways.listOf(way);
          list.push(move);
          fields.pushValues(state, list);
          frontier.keepObjects(move, list);
        } else way = typeof move === "object" ? frontier.keepObject(move) : interner.encode(move);
        const id = fixed.maps
          ? frontier.store!(step, total, way, isAtGoal ? last : NaN)
          : table.add(total, parent, way);
        frontier.put(id, total, rest);
      }
    }
    return true;
  };
}
