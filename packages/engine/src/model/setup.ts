import { detached } from "../contract/members.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { Fields } from "../state/fields.ts";
import type { Layout } from "../state/layout.ts";
import { expand } from "../state/macros.ts";
import { compile } from "../support/compile.ts";
import type { Callbacks, Costs, Model } from "./model.ts";

/** What every loop is made from. */
export interface Setup extends Pick<Costs, "cost" | "final" | "bound"> {
  callbacks: Callbacks;
  /** Whether those are wrapped, for a few nodes only, so that a private copy would not pay. */
  isWrapped: boolean;
  fields: Fields;
  /** Read these as `fixed.name`: a private copy has each one written in, and its dead code gone. */
  fixed: Pick<Costs, "sign" | "least" | "unknown"> &
    Record<"hasCost" | "hasFinal" | "hasBound" | "hasViews", boolean>;
}

export type Wrap = (callbacks: Callbacks) => Callbacks;

/** How the callbacks are to be wrapped just now, if the first nodes are still being checked. */
export function checking({ checks }: Model, undoes: boolean): Wrap | undefined {
  return checks && ((callbacks): Callbacks => checks.wrap(callbacks, undoes));
}

export function setupOf(
  { problem, layout }: Pick<Model, "problem" | "layout">,
  costs: Costs,
  blockSize = 0,
  wrap?: Wrap,
): Setup {
  const { cost, final, bound, sign, least, unknown } = costs;
  const has = {
    hasCost: !!cost,
    hasFinal: !!final,
    hasBound: !!bound,
    hasViews: layout.typed.length > 0,
  };
  const fixed = { sign, least, unknown, ...has };
  const callbacks = {
    moves: eagerMoves(problem),
    apply: detached(problem, "apply"),
    undo: detached(problem, "undo"),
    isGoal: detached(problem, "isGoal"),
  };
  return {
    callbacks: wrap ? wrap(callbacks) : callbacks,
    isWrapped: wrap !== undefined,
    fields: new Fields(layout, blockSize),
    cost,
    final,
    bound,
    fixed,
  };
}

/** A private copy of a search loop, with the layout's fields written out, or else the shared loop. */
export function specialized<Given extends Setup, Loop>(
  source: string,
  shared: (setup: Given) => Loop,
  layout: Layout,
  setup: Given,
): Loop {
  if (!layout.compiled || setup.isWrapped) return shared(setup);
  const text = source.replace(
    /\bfixed\.(\w+)/g,
    (_, name: string) => `(${String(Reflect.get(setup.fixed, name))})`,
  );
  return compile<typeof shared>(expand(text, layout, setup.fields.blockSize))(setup);
}

export function eagerMoves(problem: AnyProblem): Callbacks["moves"] {
  return (
    detached(problem, "moves") ??
    ((state, offer, data): void => {
      for (const move of problem.lazyMoves!(state, data)) offer(move);
    })
  );
}
