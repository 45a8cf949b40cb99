import type { Literal } from "./core/literal.ts";
import type { Built } from "./model/compile.ts";
import type { Tree } from "./tree.ts";

/** A model, built for one input. Its parts are private, so that the engine need not look through them. */
export class Prepared {
  readonly #compiled: Built;
  readonly #tree: Tree;
  readonly #assumed: readonly Literal[];

  /** @internal */
  constructor(compiled: Built, tree: Tree, assumed: readonly Literal[] = []) {
    this.#compiled = compiled;
    this.#tree = tree;
    this.#assumed = assumed;
  }

  /** @internal */
  get compiled(): Built {
    return this.#compiled;
  }

  /** @internal */
  get tree(): Tree {
    return this.#tree;
  }

  /** @internal What a session's question takes to hold. */
  get assumed(): readonly Literal[] {
    return this.#assumed;
  }
}
