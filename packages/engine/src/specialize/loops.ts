import type { AnyProblem } from "../contract/problem.ts";
import type { Layout } from "../state/layout.ts";
import { compile } from "./copy.ts";
import { expand } from "./macros.ts";

/** A private copy of a search loop with the layout's fields written out, or else the shared loop. */
export function specialized<Factory>(source: string, shared: Factory, layout: Layout): Factory {
  if (!layout.compiled) return shared;
  type Binder = (State: Layout["State"]) => Factory;
  return compile<Binder>(`($State) => ${expand(source, layout)}`)(layout.State);
}

export function eagerMoves({ moves, lazyMoves }: AnyProblem): NonNullable<AnyProblem["moves"]> {
  return (
    moves ??
    ((state, offer, data): void => {
      for (const move of lazyMoves!(state, data)) offer(move);
    })
  );
}
