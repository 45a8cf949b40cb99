import { ProblemError } from "../contract/errors.ts";
import type { Run } from "../model/run.ts";
import { Stepper } from "../model/stepper.ts";
import { Meter } from "../support/meter.ts";
import { isObject } from "../values/objects.ts";
import type { DepthFirstPass } from "./depth-first-pass.ts";
import { levelsOf } from "./position.ts";
import { SLOTS } from "./stack.ts";
import { Path } from "./visited.ts";

/** A pass that goes round a cycle does so by first moves, and so comes round soon. */
const REPLAYED_MOVES = 1024;

/**
 * Replays the start of a deep path, since a problem that forgot `cyclic` would otherwise dive until
 * memory ran out. False if the path is not yet deep enough to tell.
 */
export function refuseCycle({ model, budget }: Run, pass: DepthFirstPass): boolean {
  const levels = levelsOf(pass).slice(1, REPLAYED_MOVES + 2);
  if (levels.length <= REPLAYED_MOVES) return false;
  const { stack } = pass;
  // Objects that are left to `undo` may be such that no key can hold them.
  if (!pass.live.saves && model.layout.holdsObject(pass.live.state)) return true;
  const stepper = new Stepper(model, { packs: true });
  const path = new Path(stepper.live, new Meter(Infinity));
  for (let depth = 0; depth < REPLAYED_MOVES; depth++) {
    budget.check();
    stepper.packKey(path.interner);
    if (path.enter(0, 0) === "cycle") {
      throw new ProblemError(
        `a state came back within ${depth} moves. If states can, declare \`cyclic: true\`; ` +
          'if not, the state or its "key" leaves out a field that makes progress',
      );
    }
    let move = stack.get(stack.words[levels[depth + 1].frame + SLOTS.RESUME] - 1);
    // An object may belong to the pass's own state, so it is found again by its place.
    if (isObject(move)) {
      if (stack.fixed.lazy || stack.fixed.shuffles) break;
      move = stepper.moves()[levels[depth].taken - 1];
    }
    stepper.push(move);
  }
  stepper.rewind();
  stepper.close();
  return true;
}
