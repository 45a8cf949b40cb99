import type { Limits } from "backtrail";
import type { Compiled } from "./core/compiled.ts";
import type { Reader } from "./model/answer.ts";
import { Tree } from "./tree.ts";

/** A model, built for one input. Its parts are private, so that the engine need not look through them. */
export class Prepared {
  readonly #compiled: Compiled & { read: Reader };
  readonly #tree: Tree;

  /** @internal */
  constructor(compiled: Compiled & { read: Reader }, limits: Limits | undefined) {
    this.#compiled = compiled;
    this.#tree = new Tree(compiled, limits);
  }

  /** @internal */
  get compiled(): Compiled & { read: Reader } {
    return this.#compiled;
  }

  /** @internal */
  get tree(): Tree {
    return this.#tree;
  }
}
