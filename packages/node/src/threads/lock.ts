/** Runs the action unless another thread holds the word. Nobody waits, so a thread that dies with it blocks no one. */
export function ifUnlocked<Value>(
  words: Int32Array,
  lock: number,
  action: () => Value,
): Value | undefined {
  if (Atomics.compareExchange(words, lock, 0, 1) !== 0) return undefined;
  const value = action();
  Atomics.store(words, lock, 0);
  return value;
}
