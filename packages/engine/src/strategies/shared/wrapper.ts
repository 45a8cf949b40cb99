import type { Search } from "../../model/search.ts";

/** A search for `solve` that does something besides another, and is otherwise that one. */
export abstract class Wrapper implements Search {
  protected readonly search: Search;

  constructor(search: Search) {
    this.search = search;
  }

  get strategy(): string {
    return this.search.strategy;
  }

  abstract advance(quota: number): boolean;

  bound(): number {
    return this.search.bound?.() ?? -Infinity;
  }

  fraction(): number | undefined {
    return this.search.fraction?.();
  }

  close(): void {
    this.search.close();
  }
}
