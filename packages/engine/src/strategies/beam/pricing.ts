import { Halt } from "../../support/budget.ts";
import { GuidedBeam } from "./guided.ts";
import { Resources } from "./resources.ts";

/** How far the first prices are from one another. The logarithm of that shrinks with each width. */
const FIRST_FACTOR = 1.5;
const NARROWING = 0.75;
/** From this width on it ends once it has no hope, and gives back its table. */
const FAIR_WIDTH = 256;

/**
 * Makes its own guide from a solution, which the run must have: it puts a price on what that uses up,
 * and tries a dearer and a cheaper one at each width. It ends as incomplete where nothing is used up.
 */
export class PricingBeam extends GuidedBeam {
  private resources: Resources | undefined;
  private price = 1;
  private factor = FIRST_FACTOR;
  /** At this width: the prices still to try, and the one that has done best. */
  private untried: number[] = [];
  private best = { price: 1, total: Infinity };

  override advance(quota: number): boolean {
    if (!this.resources) this.survey();
    return super.advance(quota);
  }

  protected override guess(): number {
    return this.resources!.guess(this.live.state, this.price);
  }

  protected override nextWidth(): number {
    if (this.leastGoal < this.best.total) this.best = { price: this.price, total: this.leastGoal };
    const width = this.untried.length > 0 ? this.width : this.widen();
    this.price = this.untried.pop()!;
    this.leastGoal = Infinity;
    return width;
  }

  private widen(): number {
    const { price, total } = this.best;
    this.leastGoal = total;
    const width = super.nextWidth();
    if (width > FAIR_WIDTH && this.hope()! >= this.incumbent.toBeat) throw new Halt("incomplete");
    this.survey();
    const { factor } = this;
    this.untried = this.resources!.isPriced ? [price * factor, price / factor, price] : [price];
    this.factor **= NARROWING;
    this.best.total = Infinity;
    return width;
  }

  private survey(): void {
    this.resources = new Resources(this.run);
    if (this.resources.areNone) throw new Halt("incomplete");
    this.live.enter();
  }
}
