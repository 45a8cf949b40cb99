import type { Limits } from "backtrail";
import type { Built } from "./model/compile.ts";
import { Tree } from "./tree.ts";

/** A model, built for one input. Its parts are private, so that the engine need not look through them. */
export class Prepared {
  readonly #compiled: Built;
  readonly #tree: Tree;

  /** @internal */
  constructor(compiled: Built, limits: Limits | undefined) {
    this.#compiled = compiled;
    this.#tree = new Tree(compiled, limits);
  }

  /** @internal */
  get compiled(): Built {
    return this.#compiled;
  }

  /** @internal */
  get tree(): Tree {
    return this.#tree;
  }
}
