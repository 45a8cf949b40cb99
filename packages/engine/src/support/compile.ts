let allowed = true;
let possible: boolean | undefined;
let copies = 0;

/** For tests, which run everything in both modes. */
export function allowCompiling(allow: boolean): void {
  allowed = allow;
}

/** False under a content-security policy that forbids `eval`. */
export function canCompile(): boolean {
  if (possible === undefined) {
    try {
      possible = compile("true");
    } catch {
      possible = false;
    }
  }
  return allowed && possible === true;
}

/** Evaluates an expression. The serial number keeps V8 from sharing code between equal texts. */
export function compile<Value>(expression: string): Value {
  // oxlint-disable-next-line typescript/no-implied-eval -- the text is the engine's own
  return new Function(`"use strict"; /* ${copies++} */ return (${expression});`)() as Value;
}

/**
 * A copy of a `.loop.ts` function with JIT feedback of its own, or the function itself where
 * compiling is forbidden. Call a copy once: V8 folds a closure's constants only while it is unique.
 */
export function privateCopy<Factory>(source: string, shared: Factory): Factory {
  return canCompile() ? compile<Factory>(source) : shared;
}
