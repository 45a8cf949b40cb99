/** `false` says that it cannot be taken yet. */
type Step = () => void | false;

/**
 * Encodes a model in the order in which it is stated, and as a rule at once. But how a partial term
 * is encoded depends on what is later said of it, so then it waits, and all that follows it.
 */
export class Steps {
  /** False once nothing more will be heard. */
  mayWait = true;
  private readonly queue: Step[] = [];
  private head = 0;

  get waiting(): number {
    return this.queue.length - this.head;
  }

  add(step: Step): void {
    if (this.waiting > 0 || step() === false) this.queue.push(step);
  }

  /** Takes those that need wait no longer. */
  advance(): void {
    const { queue } = this;
    while (this.head < queue.length && queue[this.head]() !== false) this.head++;
    if (this.head > 0 && this.waiting === 0) queue.length = this.head = 0;
  }

  /** Takes them all, on what is known by now. */
  settle(): void {
    const { mayWait } = this;
    this.mayWait = false;
    this.advance();
    this.mayWait = mayWait;
  }
}
