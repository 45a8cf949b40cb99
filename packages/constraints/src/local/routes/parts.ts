import type { Literal } from "../../core/literal.ts";
import type { Structure, Temperatures } from "../structure.ts";

/** Plans whose costs add up. Each keeps its own best, and cools at its own scale. */
export class Parts implements Structure {
  private readonly parts: { structure: Structure; least: number; hot: number }[];
  private turn = 0;

  constructor(structures: readonly Structure[]) {
    this.parts = structures.map((structure) => ({ structure, least: Infinity, hot: 0 }));
  }

  get work(): number {
    return this.parts.reduce((sum, { structure }) => sum + structure.work, 0);
  }

  get bytes(): number {
    return this.parts.reduce((sum, { structure }) => sum + structure.bytes, 0);
  }

  get cost(): number {
    return this.parts.reduce((sum, { least }) => sum + least, 0);
  }

  begin(): Temperatures {
    let cold = 1;
    for (const part of this.parts) {
      const own = part.structure.begin(undefined);
      part.hot = own.hot;
      if (own.hot > 0) cold = own.cold / own.hot;
    }
    return { hot: 1, cold };
  }

  step(slack: number): void {
    const part = this.parts[this.turn++ % this.parts.length];
    const { structure } = part;
    structure.step(slack * part.hot);
    if (structure.cost >= part.least) return;
    part.least = structure.cost;
    structure.keep();
  }

  /** Each has done so already. */
  keep(): void {}

  proposal(): Literal[] {
    return this.parts.flatMap(({ structure }) => structure.proposal());
  }
}
