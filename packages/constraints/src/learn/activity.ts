const DECAY = 0.985;
const MOST_SCORE = 1e100;

/** Variables by how much they have lately had to do with conflicts, in a binary heap. */
export class Activity {
  readonly scores: Float64Array;
  private readonly heap: Int32Array;
  /** By variable: its place in the heap, or -1. */
  private readonly places: Int32Array;
  private size = 0;
  private reward = 1;

  /** Until there are conflicts, the `first` variables lead, in their order. */
  constructor(count: number, first: readonly number[]) {
    this.scores = new Float64Array(count);
    this.heap = new Int32Array(count);
    this.places = new Int32Array(count).fill(-1);
    first.forEach((variable, rank) => (this.scores[variable] ||= 1e-6 / (rank + 1)));
    for (let variable = 1; variable < count; variable++) this.insert(variable);
  }

  /** The most active variable, or -1. */
  get top(): number {
    return this.size > 0 ? this.heap[0] : -1;
  }

  insert(variable: number): void {
    if (this.places[variable] < 0) this.siftUp(variable, this.size++);
  }

  removeTop(): void {
    const { heap, places, scores } = this;
    places[heap[0]] = -1;
    const size = --this.size;
    if (size === 0) return;
    const last = heap[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= scores[last]) break;
      places[(heap[place] = heap[child])] = place;
      place = child;
    }
    places[(heap[place] = last)] = place;
  }

  bump(variable: number, weight: number): void {
    this.scores[variable] += this.reward * weight;
    if (this.places[variable] >= 0) this.siftUp(variable, this.places[variable]);
  }

  /** Makes later bumps count for more. */
  decay(): void {
    this.reward /= DECAY;
    if (this.reward < MOST_SCORE) return;
    this.reward /= MOST_SCORE;
    for (let variable = 0; variable < this.scores.length; variable++)
      this.scores[variable] /= MOST_SCORE;
  }

  private siftUp(variable: number, from: number): void {
    const { heap, places, scores } = this;
    let place = from;
    while (place > 0 && scores[heap[(place - 1) >> 1]] < scores[variable]) {
      places[(heap[place] = heap[(place - 1) >> 1])] = place;
      place = (place - 1) >> 1;
    }
    places[(heap[place] = variable)] = place;
  }
}
