import type { Literal } from "./core/literal.ts";
import type { Built } from "./model/compile.ts";
import type { Tree } from "./tree.ts";

/** A model, built for one input. Its parts are private, so that the engine need not look through them. */
export class Prepared {
  readonly #compiled: Built;
  #tree: Tree | (() => Tree);
  readonly #assumed: readonly Literal[];
  readonly #notices: Set<string>;

  /** @internal A tree that is made on first use lets `solveAsync` yield before it. */
  constructor(compiled: Built, tree: Tree | (() => Tree), assumed: readonly Literal[] = []) {
    this.#compiled = compiled;
    this.#tree = tree;
    this.#assumed = assumed;
    this.#notices = new Set(compiled.notices);
  }

  /** @internal The model's, and those that this run adds. */
  get notices(): Set<string> {
    return this.#notices;
  }

  /** @internal */
  get compiled(): Built {
    return this.#compiled;
  }

  /** @internal */
  get tree(): Tree {
    return typeof this.#tree === "function" ? (this.#tree = this.#tree()) : this.#tree;
  }

  /** @internal What a session's question takes to hold. */
  get assumed(): readonly Literal[] {
    return this.#assumed;
  }
}
