/** The bits of a word that hold lanes. */
const WORD_BITS = 30;
/** The most that one lane can hold. */
export const MOST_CAPACITY = 2 ** (WORD_BITS - 1) - 1;

/** Where one resource's room lies in a profile's words. */
export interface Lane {
  readonly profile: Profile;
  readonly shift: number;
  /** No capacity is above it. */
  readonly most: number;
}

/**
 * The room that some resources have left over time. Each has a lane of bits in one word, under a
 * guard bit that a demand too large borrows, so one subtraction tests them all.
 */
export class Profile {
  /** Each resource's capacity, in its lane. */
  capacities = 0;
  /** The steps that it has looked at. */
  work = 0;
  private guards = 0;
  private bits = 0;
  private uses = 0;
  /** It has `rooms[step]` from `times[step]` until the next time. The last step is empty. */
  private times = Float64Array.of(-Infinity);
  private rooms = new Int32Array(1);
  /** The step in which the last fit began. */
  private found = 0;
  private steps = 1;

  /** Undefined if the word has no room for it. */
  lane(capacity: number): Lane | undefined {
    const [shift, width] = [this.bits, 32 - Math.clz32(capacity + 1)];
    if (shift + width >= WORD_BITS + 1) return undefined;
    this.bits += width + 1;
    this.guards |= 1 << (shift + width);
    return { profile: this, shift, most: capacity };
  }

  /** Makes room for one more use. */
  enlarge(): void {
    if (2 * ++this.uses < this.times.length) return;
    this.times = new Float64Array(4 * this.uses + 1).fill(-Infinity);
    this.rooms = new Int32Array(this.times.length);
  }

  clear(): void {
    this.found = 0;
    this.steps = 1;
    this.rooms[0] = this.capacities | this.guards;
  }

  /** The first time from this one on at which there is room for so long, or else the last step's. */
  fit(time: number, duration: number, demands: number): number {
    const { times, rooms, guards } = this;
    const first = this.stepAt(time);
    const last = this.steps - 1;
    let found = first;
    let step = first;
    const own = times[first];
    times[first] = time;
    for (; step < last && times[step] < times[found] + duration; step++) {
      // All ones where a guard is borrowed. A branch would often be mispredicted.
      const isShort = -(~(rooms[step] - demands) & guards) >> 31;
      found += (step + 1 - found) & isShort;
    }
    time = times[found];
    times[first] = own;
    this.found = found;
    this.work += step - first;
    return time;
  }

  /** False, and nothing is taken, if the demands exceed the capacities. */
  take(time: number, duration: number, demands: number): boolean {
    const { times, rooms, guards } = this;
    if (((rooms[0] - demands) & guards) !== guards) return false;
    const end = time + duration;
    let step = this.split(this.stepAt(time), time);
    for (; step < this.steps && times[step] < end; step++) rooms[step] -= demands;
    if (step === this.steps || times[step] > end) rooms[this.split(step - 1, end)] += demands;
    return true;
  }

  /** It is most often near the last.  */
  private stepAt(time: number): number {
    const { times } = this;
    let step = this.found;
    while (times[step] > time) step--;
    while (step + 1 < this.steps && times[step + 1] <= time) step++;
    return step;
  }

  /** Gives the step that begins at a time within this one. */
  private split(step: number, time: number): number {
    const { times, rooms } = this;
    if (times[step] === time) return step;
    for (let at = this.steps++; at > step; at--) {
      times[at] = times[at - 1];
      rooms[at] = rooms[at - 1];
    }
    times[step + 1] = time;
    return step + 1;
  }
}
