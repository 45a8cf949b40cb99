/** V8's weak tables all but stop past two million live keys. */
const MOST_ENTRIES = 1 << 19;

/** A cache by an object's identity, which keeps nothing alive and starts anew when it is full. */
export class Recent<Value> {
  private entries = new WeakMap<object, Value>();
  private added = 0;

  get(object: object): Value | undefined {
    return this.entries.get(object);
  }

  set(object: object, value: Value): void {
    if (++this.added % MOST_ENTRIES === 0) this.entries = new WeakMap();
    this.entries.set(object, value);
  }
}
