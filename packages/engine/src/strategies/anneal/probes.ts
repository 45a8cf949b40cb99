import type { Annealer } from "./annealer.ts";
import { Path } from "./path.ts";
import { NONE } from "./walker.ts";

/**
 * Measures the weights between the first `depth` slots. It gives one slot of a solution another value,
 * and sees which later costs change. The last goes first, so that a repair on the way has known effects.
 */
export function* probe(annealer: Annealer, depth: number): Generator<void, void> {
  const { walker, slots, random, meter } = annealer;
  const base = new Path(walker, meter);
  /** For each slot and value on the base: what the weights leave of its cost. */
  const rests: number[][] = [];
  const seek = (at: number): void => {
    // The walker's position is one on the annealer's path.
    walker.position = -1;
    base.seek(at);
    walker.position = -1;
  };

  /** Fits the weight of `changed` in the slot at `at`, by least squares. */
  const weigh = (ids: number[], at: number, changed: number): void => {
    const { kernel } = slots;
    const [value, old] = [ids[changed], base.ids[changed]];
    let [sum, norm] = [0, 0];
    slots.inspect(ids, at, (id, _, rest) => {
      if (rests[at][id] === undefined) return;
      const factor = kernel.of(id, value) - kernel.of(id, old);
      sum += factor * (rest - rests[at][id]);
      norm += factor * factor;
    });
    if (!(norm > 1e-6 && Math.abs(sum) > 1e-9 * norm)) return;
    slots.slots[at].weights[changed] += sum / norm;
    rests[at].forEach((_, id) => (rests[at][id] -= (sum / norm) * kernel.of(id, old)));
  };

  const vary = (changed: number): void => {
    const ids = base.ids.slice();
    seek(changed);
    walker.winnow();
    const others = walker.listed().filter((move) => walker.ids.of(move) !== ids[changed]);
    if (others.length === 0) return;
    let move = others[random.index(others.length)];
    for (let at = changed; ;) {
      ids[at] = walker.ids.of(move);
      if (++at === base.length || !walker.make(move) || walker.isGoal()) return;
      walker.winnow();
      if (walker.list() === 0) return;
      weigh(ids, at, changed);
      move = walker.find(ids[at]);
      if (move === NONE) move = walker.offered[0];
    }
  };

  const { ids } = annealer.path;
  annealer.path.confirm();
  walker.position = -1;
  base.adopt(ids, 0, Math.min(depth, ids.length), -1, base);
  for (let at = 0; at < base.length; at++) {
    seek(at);
    rests.push([]);
    slots.inspect(base.ids, at, (id, _, rest) => (rests[at][id] = rest));
    walker.work++;
    yield;
  }
  for (let changed = base.length - 2; changed >= 0 && slots.holds; changed--) yield vary(changed);
}
