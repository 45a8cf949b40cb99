import { Fold, type Algebra } from "../../loops/fold.ts";
import { KEYED, MODE } from "../../loops/mode.ts";
import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { Stepper } from "../../model/stepper.ts";
import type { Meter } from "../../support/meter.ts";
import { NEVER, SinglePass } from "./single-pass.ts";

/** A pass that folds. Under `dp` each key is folded once. */
export class Folding<Value> extends SinglePass implements Search<Value> {
  readonly strategy: "dfs" | "dp";
  readonly fold: Fold<Value>;

  constructor(
    run: Run,
    algebra: Algebra<Value>,
    strategy: "dfs" | "dp",
    mode = 0,
    meter: Meter = run.meter(),
  ) {
    const remembers = strategy === "dp" ? KEYED : MODE.remembers;
    super(run, mode | remembers | MODE.folds | (algebra.weigh ? MODE.weighsMoves : 0), meter);
    this.strategy = strategy;
    this.pass.visited = this.fold = new Fold(algebra, this.pass.live, meter, strategy === "dp");
  }

  /** The root's, once the pass is done. */
  value(): Value {
    return this.fold.totals[0];
  }

  advance(quota: number): boolean {
    return this.proceed(quota, NEVER);
  }

  /** Once the pass is done. A key may hold what only this state has, such as a closure. */
  stepper(): Stepper {
    return new Stepper(this.run.model, { live: this.pass.rewound() });
  }

  repeats(): number {
    return this.fold.table?.repeats ?? 0;
  }

  /** The folded value of the state at which that stepper stands, which is no goal. */
  valueAt(stepper: Stepper): Value | undefined {
    stepper.packKey(this.fold.interner);
    return this.fold.lookUp();
  }

  /** For a state that was never folded: two with one key have one future, but maybe by other keys. */
  protected children<Seen>(stepper: Stepper, see: () => Seen): Seen[] {
    this.run.budget.check();
    return stepper.moves().flatMap((move) => {
      if (!stepper.push(move)) return [];
      const seen = see();
      stepper.pop();
      return [seen];
    });
  }

  protected proceed(quota: number, wanted: number): boolean {
    const isDone = this.pass.advance(quota, wanted);
    if (this.fold.table) this.run.noteTable(this.fold.table.size, this.meter);
    return isDone;
  }
}
