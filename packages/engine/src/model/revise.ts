import { Restart } from "../state/assumptions.ts";
import { isObject } from "../state/containers.ts";
import { Journal } from "../state/journal.ts";
import { exactKind } from "../state/classify.ts";
import { type Parts } from "../state/kinds.ts";
import type { Objects } from "../state/objects.ts";
import type { Model } from "./model.ts";
import { firstDifference, probe, type OnCopyChanged, type Probe } from "./probe.ts";
import { checkFirstNodes } from "./slips.ts";
import { printOf } from "./undo.ts";

const THAW_NODES = 32;
const IDENTITY_NODES = 200;
/** A trial on a large state takes fewer nodes, so as to look at no more values than this. */
const TRIAL_VALUES = 200_000;
const WRITE_TO_FROZEN =
  /read.?only|extensible|frozen|cannot (add|assign|delete|remove)|non-(writable|configurable)/i;

/** After anything was thrown in a search: whether that may come of a false assumption. */
export function mustRestart({ objects }: Model, thrown: unknown): boolean {
  if (!objects) return false;
  const { assumptions, outside, holders } = objects;
  objects.audit();
  if (
    assumptions.areBroken ||
    !(thrown instanceof TypeError && WRITE_TO_FROZEN.test(thrown.message))
  ) {
    return assumptions.areBroken;
  }
  const frozen = outside.frozen().filter((object) => !outside.changing.has(object));
  const isBlamed = [...holders].some(
    (holder) => holder instanceof Journal && holder.watches.blamesFrozen(),
  );
  if (frozen.length > 0) outside.markChanging(frozen);
  if (frozen.length > 0 || (isBlamed && !assumptions.thaws))
    assumptions.drop({ thaws: true, trustsUndo: false });
  return assumptions.areBroken;
}

/** Between a search that was given up and the next: decides how to treat the caller's objects. */
export function revise(model: Model): void {
  const objects = model.objects!;
  model.checks = undefined;
  objects.isOnTrial = true;
  objects.isWary = false;
  model.layout.revised = objects.assumptions;
  for (let isUndecided = false; objects.assumptions.areBroken;) {
    objects.activate(undefined);
    objects.holders.clear();
    objects.assumptions.areBroken = false;
    const { outside } = objects;
    const changed = objects.surprises.splice(0);
    // A copy is no use if `apply` gets at the original in another way.
    outside.areShared ||= changed.some(
      (object) => outside.changing.has(object) && !Object.isFrozen(object),
    );
    if (changed.length > 0) outside.markChanging(changed);
    isUndecided ||= changed.length > 0;
    try {
      if (outside.hasFrozen && !objects.hasTriedThawing) tryThawing(model, objects);
      const isOpen =
        isUndecided &&
        !outside.areShared &&
        !outside.frozen().some((object) => outside.changing.has(object));
      if (isOpen) outside.areShared = needsIdentity(model, objects);
      isUndecided = false;
    } catch (thrown) {
      if (!(thrown instanceof Restart)) throw thrown;
      objects.audit();
    }
  }
  objects.isOnTrial = false;
  checkFirstNodes(model);
}

/** Finds the frozen objects that `apply` writes to, by giving it copies of them all. */
function tryThawing(model: Model, objects: Objects): void {
  const { outside, assumptions } = objects;
  objects.hasTriedThawing = true;
  const written = new Set<object>();
  outside.supposing(outside.frozen(), () =>
    probe(model, { nodes: THAW_NODES, onCopyChanged: (original) => written.add(original) }),
  );
  const frozen = [...written].filter((object) => Object.isFrozen(object));
  if (frozen.length > 0) {
    outside.markChanging(frozen);
    assumptions.trustsUndo = false;
  }
  objects.confirm();
}

/**
 * A state may hold copies of the objects that `apply` changes, so that `data` reads as it was
 * prepared, or hold them in place, so that they are `===` to those of `data`. Few problems can
 * tell the two apart. Those that can get copies if they read the old values, and else identity.
 */
function needsIdentity(model: Model, objects: Objects): boolean {
  const { outside } = objects;
  const print = (state: object): number => printOf(model, state);
  const nodes = Math.max(4, Math.min(IDENTITY_NODES, TRIAL_VALUES / outside.size));
  const run = (nodes: number, onCopyChanged?: OnCopyChanged): Probe => {
    const found = probe(model, { nodes, print, onCopyChanged });
    objects.confirm();
    return found;
  };
  const copied = run(nodes);
  let parting: number;
  try {
    outside.areShared = true;
    parting = firstDifference(copied, run(nodes));
  } finally {
    outside.areShared = false;
  }
  if (parting < 0) return false;

  // What the originals would hold by then. If that makes a difference, they are being read.
  const contents = new Map<object, Parts>();
  run(parting + 1, (original, copy) => {
    // Objects are left as they are, or the originals would come to hold the trial's own.
    const before = exactKind(original)!.read(original);
    const now = exactKind(original)!.read(copy);
    contents.set(
      original,
      now.map((part, index) =>
        isObject(part) ? (isObject(before[index]) ? before[index] : {}) : part,
      ),
    );
  });
  const spoil = (): void => {
    for (const [original, parts] of contents) exactKind(original)!.refill(original, parts);
  };
  try {
    const spoilt = probe(model, { nodes: parting + 1, print, atStart: spoil });
    return firstDifference(copied, spoilt) < 0;
  } finally {
    for (const original of contents.keys()) outside.putBack(original);
  }
}
