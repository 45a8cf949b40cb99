import type { Frame, Pass } from "./pass.ts";
import type { Rules } from "./position.ts";
import type { ENTRY } from "./table.ts";

/**
 * Fail-soft alpha-beta with null windows, on a stack of its own. Beside its value each node gives a
 * `low` and a `high` in which no guess and no repetition has a part. The loop gives how many nodes
 * it did, and the pass is over once it is back at ply 0. It refers to nothing outside itself.
 */
export function alphaBetaLoop(
  rules: Rules,
  entry: typeof ENTRY,
): (pass: Pass, quota: number) => number {
  const { outcome, turn: turnOf, guess, odds, bound, offer, pack } = rules;
  const FAR = 2 ** 30 - 1;
  const clamp = (value: number, low: number, high: number): number =>
    value < low ? low : value > high ? high : value;

  return (pass, quota) => {
    const { position, table, frames, offered, order, racer } = pass;
    const { index } = table;
    const { packed } = position.live;
    const steps = position.enter();
    let { ply, alpha, beta } = pass;
    let nodes = 0;

    while (nodes < quota) {
      nodes++;
      // The node either has its value at once, or stays NaN and opens a frame.
      let value = outcome(position);
      let low = value;
      let high = value;
      let repeats = FAR;
      enter: if (value !== value) {
        const depth = pass.depth - ply;
        bound(position);
        low = racer === 0 ? position.least : -Infinity;
        high = racer === 0 ? position.most : Infinity;
        const worst = racer > 0 ? Math.min(0, position.least) : Math.max(0, position.most);
        if (depth === 0) {
          pass.horizons++;
          value = racer === 0 ? clamp(guess(position), low, high) : worst;
          break enter;
        }
        if (ply > 0 && (low >= beta || high <= alpha || low === high)) {
          value = low >= beta ? low : high;
          break enter;
        }

        const turn = turnOf(position);
        pack(position, index.interner);
        const id = index.findPacked(packed);
        if (id < 0) table.add(turn);
        else table.open(id);
        const { page, at } = table;
        if (id >= 0) {
          if (page[at + entry.turn] !== turn) {
            position.checkTurn(page[at + entry.turn]);
            page[at + entry.turn] = turn;
          }
          if (racer === 0) {
            low = Math.max(low, page[at + entry.low]);
            high = Math.min(high, page[at + entry.high]);
          }
          if (page[at + entry.ply] > 0) {
            if (!position.game.cyclic) throw position.undeclaredCycle();
            repeats = (page[at + entry.ply] | 0) - 1;
            value = racer === 0 ? clamp(0, low, high) : worst;
            break enter;
          }
          if (ply > 0 && (low >= beta || high <= alpha || low >= high)) {
            value = low >= beta ? low : high;
            break enter;
          }
          const searched = page[at + entry.depth];
          if (ply > 0 && (searched === depth || (searched > depth && racer === 0))) {
            const least = clamp(page[at + entry.guessLow], low, high);
            const most = clamp(page[at + entry.guessHigh], low, high);
            if (least >= beta || most <= alpha || least === most) {
              if (searched < FAR) pass.horizons++;
              value = least >= beta ? least : most;
              break enter;
            }
          }
        }

        const frame = ply < frames.length ? frames[ply] : pass.deepen();
        page[at + entry.ply] = ++ply;
        frame.page = page;
        frame.at = at;
        frame.turn = turn;
        frame.depth = depth;
        frame.givenAlpha = turn < 0 ? -beta : turn > 0 ? alpha : -Infinity;
        frame.givenBeta = turn < 0 ? -alpha : turn > 0 ? beta : Infinity;
        frame.least = turn < 0 ? -high : low;
        frame.most = turn < 0 ? -low : high;
        // The root needs a move, and not only a value.
        frame.alpha = ply > 1 ? Math.max(frame.givenAlpha, frame.least) : frame.givenAlpha;
        frame.beta = ply > 1 ? Math.min(frame.givenBeta, frame.most) : frame.givenBeta;
        frame.best = frame.low = frame.high = turn === 0 ? 0 : -Infinity;
        frame.totalWeight = 0;
        frame.bestMove = frame.sureMove = -1;
        frame.repeats = FAR;
        frame.horizons = pass.horizons;
        frame.first = frame.next = pass.count;
        offer(position, pass.offer);
        frame.end = pass.count;
        pass.sort(frame, page[at + entry.move] | 0);
      }

      // Hands values up, until some frame has a move to search.
      for (;;) {
        if (ply === 0) {
          pass.ply = 0;
          pass.value = value;
          pass.low = low;
          pass.high = high;
          return nodes;
        }
        const frame: Frame = frames[ply - 1];
        const { turn } = frame;
        let isCut = false;
        if (value === value && turn === 0) {
          steps.pop();
          frame.best += frame.weight * value;
          frame.low += frame.weight * low;
          frame.high += frame.weight * high;
          frame.totalWeight += frame.weight;
        } else if (value === value) {
          const gain = turn * value;
          const isBound = frame.isScouting && frame.depth > 1 && low < high;
          if (isBound && gain > frame.alpha && gain < frame.beta) {
            frame.isScouting = false;
            alpha = turn > 0 ? frame.alpha : -frame.beta;
            beta = turn > 0 ? frame.beta : -frame.alpha;
            break;
          }
          steps.pop();
          const move = order[frame.next - 1] - frame.first;
          const sure = turn > 0 ? low : -high;
          frame.high = Math.max(frame.high, turn > 0 ? high : -low);
          if (sure > frame.low) {
            frame.low = sure;
            frame.sureMove = move;
          }
          if (gain > frame.best || frame.bestMove < 0) {
            frame.best = gain;
            frame.bestMove = move;
            if (gain > frame.alpha) frame.alpha = gain;
          }
          isCut = gain >= frame.beta || sure >= frame.most;
          if (isCut) pass.reward(frame);
        }
        if (repeats < frame.repeats) frame.repeats = repeats;

        let isMade = false;
        while (!isCut && !isMade && frame.next < frame.end) {
          const move = offered[order[frame.next++]];
          isMade = (turn !== 0 || (frame.weight = odds(position, move)) > 0) && steps.push(move);
        }
        if (isMade) {
          const least = frame.alpha;
          frame.isScouting = frame.bestMove >= 0 && least > -Infinity;
          const most = frame.isScouting
            ? least + (Math.abs(least) * 2 ** -52 + 1e-300)
            : frame.beta;
          alpha = turn > 0 ? least : turn < 0 ? -most : -Infinity;
          beta = turn > 0 ? most : turn < 0 ? -least : Infinity;
          break;
        }

        if (turn === 0 ? frame.totalWeight === 0 : frame.bestMove < 0) throw position.stuck(turn);
        const share = turn === 0 ? frame.totalWeight : 1;
        let least = Math.max(frame.least, frame.low / share);
        let most = frame.next < frame.end ? frame.most : Math.min(frame.most, frame.high / share);
        if (least > most) {
          position.checkRange(turn < 0 ? -most : least, turn < 0 ? -least : most);
          least = most = clamp(least, frame.least, frame.most);
        }
        const best = clamp(frame.best / share, least, most);
        value = turn < 0 ? -best : best;
        low = turn < 0 ? -most : least;
        high = turn < 0 ? -least : most;
        pass.count = frame.first;
        ply--;

        const { page, at } = frame;
        page[at + entry.ply] = 0;
        page[at + entry.low] = low;
        page[at + entry.high] = high;
        if (frame.best > frame.givenAlpha) page[at + entry.move] = frame.bestMove;
        // A value that rests on coming back to a position above this one holds on this path alone.
        repeats = frame.repeats;
        if (repeats < ply) continue;
        const atLeast = best > frame.givenAlpha ? best : -Infinity;
        const atMost = best < frame.givenBeta ? best : Infinity;
        page[at + entry.guessLow] = turn < 0 ? -atMost : atLeast;
        page[at + entry.guessHigh] = turn < 0 ? -atLeast : atMost;
        page[at + entry.depth] =
          racer === 0 && frame.horizons === pass.horizons ? FAR : frame.depth;
      }
    }
    pass.ply = ply;
    pass.alpha = alpha;
    pass.beta = beta;
    return nodes;
  };
}
