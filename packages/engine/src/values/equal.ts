import { Hasher } from "./digest.ts";
import { isObject } from "./objects.ts";
import { Walker } from "./walker.ts";

/** Gives each value a number, which only equal values share. */
class Numbering extends Walker {
  private readonly values = new Map<unknown, number>();
  private readonly objects = new Map<unknown, number>();

  of(value: unknown): number {
    this.begin();
    this.write(value);
    return this.words[0];
  }

  protected scalar(value: unknown, known = this.values): void {
    if (!known.has(value)) known.set(value, this.values.size + this.objects.size);
    this.push(known.get(value)!);
  }

  protected close(start: number): void {
    const text = this.words.subarray(start, this.end).join();
    this.end = start;
    this.scalar(text, this.objects);
  }
}

/** Most that differ do so near the top, and a move may lead to all of a large input. */
const sketch = /* @__PURE__ */ new Hasher({ depth: 2 });

/** Whether two values are the same, or are objects of one class with equal contents. */
export function isEqual(left: unknown, right: unknown): boolean {
  if (left === right || Object.is(left, right)) return true;
  if (!isObject(left) || !isObject(right) || sketch.of(left) !== sketch.of(right)) return false;
  const numbering = new Numbering();
  return numbering.of(left) === numbering.of(right);
}
