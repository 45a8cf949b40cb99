import type { Run } from "../../model/run.ts";
import { Stepper } from "../../model/stepper.ts";
import { isObject } from "../../values/objects.ts";
import type { State } from "../../state/layout.ts";
import { retrace } from "../shared/retrace.ts";

/** A longer list is more likely a board than a few limits. */
const MOST_ITEMS = 32;

/** A number that can be read from any state, and how it has gone along a solution. */
class Gauge {
  private readonly read: (state: State) => unknown;
  /** Its value at the last state that was noted, and how far that is from the first. */
  end: number;
  range = 0;
  private isMonotone = true;
  private step: number | undefined;
  private changesOfPace = 0;

  constructor(read: (state: State) => unknown, root: State) {
    this.read = read;
    this.end = this.at(root);
  }

  /** One that only counts the moves, but for the first or the last, is the same throughout a layer. */
  get isResource(): boolean {
    return this.isMonotone && this.changesOfPace > 2;
  }

  at(state: State): number {
    const value = this.read(state);
    return typeof value === "number" ? value : NaN;
  }

  note(state: State): void {
    const value = this.at(state);
    const step = value - this.end;
    this.isMonotone &&= step * this.range >= 0;
    if (step !== (this.step ?? step)) this.changesOfPace++;
    this.step = step;
    this.end = value;
    this.range += step;
  }
}

function sizeOf(value: unknown): number | undefined {
  if (value instanceof Set || value instanceof Map) return value.size;
  return Array.isArray(value) ? value.length : undefined;
}

/** A getter is left alone, since it may be meant only for some states. */
function numberKeys(object: object): string[] {
  if (
    ArrayBuffer.isView(object) ? object.byteLength > 8 * MOST_ITEMS : sizeOf(object)! > MOST_ITEMS
  )
    return [];
  const keys = Object.keys(object).filter(
    (key) => typeof Object.getOwnPropertyDescriptor(object, key)!.value === "number",
  );
  return keys.length > MOST_ITEMS ? [] : keys;
}

/** The fields, the sizes of collections, and the numbers in short lists and records. */
function gaugesOf(root: State): Gauge[] {
  return Object.entries(root).flatMap(([field, first]) => {
    if (!isObject(first)) return new Gauge((state) => state[field], root);
    const items = numberKeys(first).map(
      (key) => new Gauge((state) => (state[field] as State | undefined)?.[key], root),
    );
    return [new Gauge((state) => sizeOf(state[field]), root), ...items];
  });
}

/** What the run's best solution uses up: the numbers of the state that only rise, or only fall, along it. */
export class Resources {
  private readonly gauges: Gauge[];
  /** For a `score`: where the state keeps the score so far, if it does. */
  private readonly tally: Gauge | undefined;
  private readonly sign: number;
  /** Signed: what all of them together fetched. */
  private readonly worth: number;
  /** Whether there is a total so far to weigh them against. Without one, any price gives the same order. */
  readonly isPriced: boolean;

  constructor({ model, incumbent, budget }: Run) {
    const { moves, cost } = incumbent.solutions[0];
    const stepper = new Stepper(model, { undoes: false });
    const { state } = stepper.live;
    const gauges = gaugesOf(state);
    try {
      for (const _ of retrace(stepper, moves, true)) {
        for (const gauge of gauges) gauge.note(state);
        budget.poll();
      }
    } finally {
      stepper.close();
    }
    const found = gauges.filter(({ isResource }) => isResource);
    const isSum = model.costs.cost !== undefined;
    this.gauges = found.filter(({ end }) => end !== cost);
    this.tally = isSum ? undefined : found.find(({ end }) => end === cost);
    this.isPriced = isSum || this.tally !== undefined;
    this.sign = model.costs.sign;
    this.worth = this.isPriced ? this.sign * cost : -1;
  }

  get areNone(): boolean {
    return this.gauges.length === 0;
  }

  /** Signed: what is left of them will fetch `price` times what as much did in the solution. */
  guess(state: State, price: number): number {
    const { gauges, tally } = this;
    let left = 0;
    for (const gauge of gauges) left += (gauge.end - gauge.at(state)) / gauge.range;
    const guess = this.sign * (tally?.at(state) ?? 0) + (price * this.worth * left) / gauges.length;
    return Number.isFinite(guess) ? guess : 0;
  }
}
