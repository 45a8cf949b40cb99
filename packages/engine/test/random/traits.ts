// What kind of program a seed stands for.
import { choose, dice } from "./values.ts";

const WHEN = ["always", "always", "always", "deep", "last branch", "last twig"];

/** With `hidden`, objects may gain symbol keys and non-enumerable properties. */
export function traitsOf(seed, { hidden = false } = {}) {
  const roll = dice(seed);
  const oneIn = (sides) => roll(sides) === 0;
  const oneOf = (...choices) => choose(roll, choices);
  // A flat state starts with no objects. A tree shares none, so it means the same to a reducer.
  const shape = oneOf("flat", "tree", "graph", "graph", "graph", "graph");
  const isGraph = shape === "graph";
  // Most are small, so that very many can be tried.
  const rare = roll(400);
  const size = rare < 1 ? "long" : rare < 4 ? "large" : rare < 10 ? "wide" : "small";
  const isExotic = (oneIn(4) || hidden) && shape !== "tree";
  const when = oneOf(...WHEN);
  const hasLedger = shape === "flat" ? oneIn(2) : isGraph && oneIn(12);
  return {
    shape,
    size,
    depth: size === "small" && oneIn(50) ? 5 : oneOf(2, 2, 3),
    isExotic,
    gainsHidden: hidden,
    changesBack: oneIn(5),
    /** Until its changes begin, it only pushes on a list. */
    grows: oneIn(3) && shape !== "flat",
    stores: oneIn(3) || shape !== "flat",
    /** Its position is kept in an input object that only moves lead to, so unequal states look equal. */
    hasLedger,
    holdsInput: oneIn(2),
    /** How it also writes to the object that `state.kept` leads to. */
    backDoor: isGraph ? oneOf("none", "none", "data", "module", "factory") : "none",
    bytes: shape === "tree" ? "none" : oneOf("none", "none", "none", "own", "input"),
    isLazy: oneIn(6),
    /** Every callback looks at the state, and not only those at a leaf. */
    isNosy: oneIn(6) && size === "small",
    answersWithObjects: oneIn(4),
    objective: oneOf("cost", "cost", "cost", "score", "none"),
    key: hasLedger ? "none" : oneOf("none", "none", "none", "place", "objects", "function"),
    restoring:
      shape === "tree" ? oneOf("apply", "next", "drafts") : oneOf("apply", "apply", "undo"),
    // Compiling a private loop takes longer than a small program's search.
    loop: seed % 3 ? "shared" : "private",
    /** When changes come, on each of its inputs. It is run twice, even with only one. */
    inputs: oneOf([when], [when], ["never", when], [when, oneOf(...WHEN)]),
  };
}
