import { release } from "../state/source.ts";
import { digest } from "../values/digest.ts";
import { isObject } from "../values/objects.ts";
import type { Callbacks, Model } from "./model.ts";
import { Stepper } from "./stepper.ts";

/** A probe gives up after this long, and takes no more of a node's moves than this. */
const MOST_MS = 250;
const MOST_MOVES = 256;
/** The end of a trace in which a callback threw. */
export const THREW = -2;
const ENOUGH = /* @__PURE__ */ Symbol("enough");

interface ProbeOptions {
  nodes: number;
  /** A time at which to give up, if that is sooner than it would. */
  deadline?: number;
  /** How it goes back: by the engine, after any `undo` or `alone`; by `undo` alone; or from a new first state. */
  restores?: "engine" | "alone" | "undo" | "replay";
  vary?: (callbacks: Callbacks, stop: () => never) => Partial<Callbacks>;
  /** A number that tells states apart. It joins the trace, and the subtrees are then kept by it. */
  print?: (state: object) => number;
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

export function differ(one: Probe, other: Probe): boolean {
  return one.trace.some((seen, node) => node < other.trace.length && seen !== other.trace[node]);
}

function stop(): never {
  throw ENOUGH;
}

/**
 * A short depth-first search on a state of its own, to compare two ways of running a problem in the
 * hunt for a slip. It is the only place where callbacks run for anything but a search.
 */
export function probe(model: Model, options: ProbeOptions): Probe {
  const { nodes, deadline = Infinity, restores = "engine", vary, print, atEnd } = options;
  const outer = model.active;
  const found: Probe = { trace: [], subtrees: new Map() };
  const wrap = (given: Callbacks): Callbacks => capped({ ...given, ...vary?.(given, stop) });
  const begin = (): Stepper =>
    new Stepper(model, { undoes: restores !== "alone", saves: restores !== "undo", wrap });
  let stepper = begin();
  model.isProbing = true;
  const frames: Frame[] = [];
  const visit = (): void => {
    const [isGoal, total, moves] = [stepper.isGoal(), stepper.total(), stepper.moves()];
    const state = print?.(stepper.live.state) ?? 0;
    found.trace.push(digest([state, isGoal, total, moves.map((move) => isObject(move) || move)]));
    const [goals, best] = isGoal ? [1, total] : [0, Infinity];
    frames.push({ moves, next: 0, print: state, goals, best });
  };
  const nextMove = (frame: Frame): unknown => {
    if (restores !== "replay") return frame.moves[frame.next++];
    stepper = begin();
    for (const { next } of frames.slice(0, -1)) stepper.push(stepper.moves()[next - 1]);
    return stepper.moves()[frame.next++];
  };
  const until = Math.min(deadline, performance.now() + MOST_MS);
  try {
    for (visit(); frames.length > 0 && found.trace.length < nodes && performance.now() < until;) {
      const frame = frames[frames.length - 1];
      if (frame.next < frame.moves.length) {
        const move = nextMove(frame);
        if (stepper.push(move)) visit();
        else found.trace.push(-1);
        continue;
      }
      const parent = frames[(frames.length -= 1) - 1];
      const isWhole = frame.moves.length < MOST_MOVES && !Number.isNaN(frame.goals);
      if (isWhole && print && !found.subtrees.has(frame.print)) {
        const gain = frame.best - stepper.total();
        found.subtrees.set(frame.print, `${frame.goals} ${gain.toPrecision(6)}`);
      }
      if (!parent) break;
      parent.goals += isWhole ? frame.goals : NaN;
      parent.best = Math.min(parent.best, frame.best);
      stepper.pop();
    }
    stepper.rewind();
    atEnd?.(stepper.live.state);
  } catch {
    // Whatever is to blame for an error, the search itself will meet it.
    found.trace.push(THREW);
  }
  release(model);
  model.isProbing = false;
  outer?.enter();
  return found;
}

/** A state's moves may be endless. */
function capped(callbacks: Callbacks): Callbacks {
  const moves: Callbacks["moves"] = (state, offer, data) => {
    let room = MOST_MOVES;
    try {
      callbacks.moves(state, (move) => (room-- > 0 ? offer(move) : stop()), data);
    } catch (thrown) {
      if (thrown !== ENOUGH) throw thrown;
    }
  };
  return { ...callbacks, moves };
}
