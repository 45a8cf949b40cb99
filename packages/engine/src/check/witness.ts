import { difference, digest } from "../values/digest.ts";
import type { Trace } from "./contract.ts";
import { describeCrash, Violation } from "./findings.ts";
import type { Snapshot } from "./snapshot.ts";
import type { World } from "./world.ts";

/** How much of `data` may be compared at first, and how much more for each call. */
const FIRST_CREDIT = 2_000_000;
const CREDIT_A_CALL = 50;

/** Where a call is made. It is worked out only for a fault, and may load other positions. */
export type Where = () => Trace[];

/** Calls a problem's callbacks, and throws a `Violation` for what they must not do. */
export class Witness {
  private readonly world: World;
  private credit = FIRST_CREDIT;
  private skipped = false;

  constructor(world: World) {
    this.world = world;
  }

  /** Runs a callback, which must not throw. It is given what the snapshot holds. */
  static call<Result>(name: string, given: Snapshot, where: Where, callback: () => Result): Result {
    try {
      return callback();
    } catch (error) {
      given.restore();
      if (error instanceof Violation) throw error;
      throw new Violation("callbacks", `${name} threw: ${describeCrash(error)}`, where());
    }
  }

  static expectSame(name: string, where: Where, first: unknown, second: unknown): void {
    if (Object.is(first, second) || digest(first) === digest(second)) return;
    const change = difference("its result", second, first);
    throw new Violation("deterministic", `when ${name} is called again, ${change}`, where());
  }

  /** Runs twice a callback that only reads what it is given. */
  readTwice<Result>(name: string, given: Snapshot, where: Where, callback: () => Result): Result[] {
    const results = [1, 2].map(() => {
      const result = Witness.call(name, given, where, callback);
      const change = given.describeChange();
      if (change !== undefined) {
        given.restore();
        throw new Violation("read-only", `${name} changed ${change}`, where());
      }
      this.watchData(name, where);
      return result;
    });
    Witness.expectSame(name, where, results[0], results[1]);
    return results;
  }

  read<Result>(name: string, given: Snapshot, where: Where, callback: () => Result): Result {
    return this.readTwice(name, given, where, callback)[1];
  }

  /** Large data is compared only now and then, and once more at the end with `always`. */
  watchData(name: string, where: Where, always = false): void {
    const { original, loaded } = this.world;
    this.credit += CREDIT_A_CALL;
    if (this.credit < original.size && !always) {
      this.skipped = true;
      return;
    }
    this.credit -= original.size;
    const change = original.describeChange(loaded);
    const who = this.skipped ? `${name}, or a callback before it,` : name;
    this.skipped = false;
    if (change === undefined) return;
    original.restore(loaded);
    throw new Violation("data", `${who} changed ${change}`, where());
  }
}
