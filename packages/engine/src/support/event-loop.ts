/** The longest that a search keeps the event loop waiting, give or take one node. */
export const SLICE_MS = 10;
/** The time between two reports of progress. */
export const PROGRESS_MS = 100;

/** Lets timers, input and signals run. `setTimeout` would do, but browsers slow it to 4 ms or more. */
export function yieldToEventLoop(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
