import { isObject } from "../state/containers.ts";
import { digest } from "../state/digest.ts";
import { Restart } from "../state/assumptions.ts";
import type { Callbacks, Model } from "./model.ts";
import { Stepper } from "./stepper.ts";

/** A probe gives up after this long, and takes no more of a node's moves than this. */
const MOST_MS = 250;
const MOST_MOVES = 256;
const ENOUGH = /* @__PURE__ */ Symbol("enough moves");

export type OnCopyChanged = (original: object, copy: object) => void;

interface ProbeOptions {
  nodes: number;
  /** Whether `undo` alone restores. By default the engine does, after it. */
  trustsUndo?: boolean;
  vary?: (callbacks: Callbacks) => Partial<Callbacks>;
  /** A number that tells states apart. It joins the trace, and the subtrees are then kept by it. */
  print?: (state: object) => number;
  /** Told, at each node, of the copies of the caller's objects that have changed on the way to it. */
  onCopyChanged?: OnCopyChanged;
  /** Called once the first state is made. */
  atStart?: () => void;
  /** Called back at the root, unless a callback threw. */
  atEnd?: (state: object) => void;
}

export interface Probe {
  /** For each node in preorder, a number for what could be seen of it. */
  trace: number[];
  /** For each state that was searched to its end: how many goals are below it, and the best cost. */
  subtrees: Map<number, string>;
}

interface Frame {
  moves: unknown[];
  next: number;
  print: number;
  goals: number;
  best: number;
}

/** The first node at which two probes differ, or -1. */
export function firstDifference(one: Probe, other: Probe): number {
  return one.trace.findIndex(
    (seen, node) => node < other.trace.length && seen !== other.trace[node],
  );
}

/**
 * A short depth-first search on a state of its own, to compare two ways of running a problem. It
 * is the only place where callbacks run for anything but a search, and only on a suspicion.
 */
export function probe(
  model: Model,
  { nodes, trustsUndo, vary, print, onCopyChanged, atStart, atEnd }: ProbeOptions,
): Probe {
  const outer = model.objects?.active;
  const found: Probe = { trace: [], subtrees: new Map() };
  const wrap = (given: Callbacks): Callbacks => {
    const callbacks = capped({ ...given, ...vary?.(given) });
    if (!onCopyChanged) return callbacks;
    // Told before the move's end is known, since a dead end is restored at once.
    const apply: Callbacks["apply"] = (...call) => {
      const result = callbacks.apply(...call);
      for (const change of stepper.live.journal?.changedCopies() ?? []) onCopyChanged(...change);
      return result;
    };
    return { ...callbacks, apply };
  };
  const stepper: Stepper = new Stepper(model, { saves: !trustsUndo, wrap });
  const frames: Frame[] = [];
  const visit = (): void => {
    const state = print?.(stepper.live.state) ?? 0;
    const [isGoal, total, moves] = [stepper.isGoal(), stepper.total(), stepper.moves()];
    found.trace.push(digest([state, isGoal, total, moves.map((move) => isObject(move) || move)]));
    frames.push({
      moves,
      next: 0,
      print: state,
      goals: Number(isGoal),
      best: isGoal ? total : Infinity,
    });
  };
  const until = performance.now() + MOST_MS;
  try {
    atStart?.();
    for (visit(); frames.length > 0 && found.trace.length < nodes && performance.now() < until;) {
      const frame = frames[frames.length - 1];
      if (frame.next < frame.moves.length) {
        if (stepper.push(frame.moves[frame.next++])) visit();
        else found.trace.push(-1);
        continue;
      }
      const parent = frames[(frames.length -= 1) - 1];
      const isWhole = frame.moves.length < MOST_MOVES && !Number.isNaN(frame.goals);
      if (isWhole && print && !found.subtrees.has(frame.print)) {
        found.subtrees.set(
          frame.print,
          `${frame.goals} ${(frame.best - stepper.total()).toPrecision(6)}`,
        );
      }
      if (!parent) break;
      parent.goals += isWhole ? frame.goals : NaN;
      parent.best = Math.min(parent.best, frame.best);
      stepper.pop();
    }
    stepper.rewind();
    atEnd?.(stepper.live.state);
  } catch (thrown) {
    if (thrown instanceof Restart) throw thrown;
    // Whatever is to blame for an error, the search itself will meet it.
    found.trace.push(-2);
  } finally {
    stepper.close();
    model.objects?.activate(outer);
  }
  return found;
}

/** A state's moves may be endless. */
function capped(callbacks: Callbacks): Callbacks {
  const moves: Callbacks["moves"] = (state, offer, data) => {
    let room = MOST_MOVES;
    const offerSome = (move: unknown): void => {
      if (room-- <= 0) throw ENOUGH;
      offer(move);
    };
    try {
      callbacks.moves(state, offerSome, data);
    } catch (thrown) {
      if (thrown !== ENOUGH) throw thrown;
    }
  };
  return { ...callbacks, moves };
}
