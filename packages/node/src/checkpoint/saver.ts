import type { Answered } from "#engine";
import type { Workers, Session } from "../scale/session.ts";
import type { Format } from "./format.ts";
import type { Store } from "./store.ts";

/** The pause between saves doubles from the first to the longest, so that short runs are saved too. */
const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 2000;
/** Where a checkpoint is slow to make, only a better solution is saved before this many times as long. */
const PAUSE_PER_WORK = 100;

/** Runs a session, and saves it before, now and then, and after. */
export async function runSaving(
  session: Session,
  workers: Workers,
  format: Format,
  store: Store,
): Promise<Answered> {
  // The lesser of the last two timings counts, since one may have been held up by others' work.
  let workMs = [0, 0];
  let timer: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  let saved = { at: 0, best: session.work.best };

  async function save(): Promise<void> {
    const begun = performance.now();
    saved = { at: begun, best: session.work.best };
    const text = format.write(session.work.snapshot());
    workMs = [workMs[1], performance.now() - begun];
    await store.save(text);
  }

  function saveAfter(pause: number): void {
    if (session.hasEnded) return;
    const next = Math.min(2 * pause, LONGEST_PAUSE_MS);
    const thrifty = PAUSE_PER_WORK * Math.min(...workMs);
    const saveNow = (): void => {
      const canWait = pause === LONGEST_PAUSE_MS && session.work.best === saved.best;
      if (canWait && performance.now() - saved.at < thrifty) return saveAfter(next);
      saving = save().then(
        () => saveAfter(next),
        (thrown: unknown) => (store.isRemote ? saveAfter(next) : session.fail(thrown)),
      );
    };
    timer = setTimeout(saveNow, pause);
  }

  const wasAnswered = session.isAnswered;
  // A file that cannot be written is better found out now than after hours.
  if (!wasAnswered && !store.isRemote) await save();
  saveAfter(FIRST_PAUSE_MS);
  let outcome: Answered;
  try {
    outcome = await session.run(workers).finally(() => {
      clearTimeout(timer);
      return saving;
    });
  } catch (thrown) {
    await (isWorthKeeping(session) ? save() : store.discard?.())?.catch(() => {});
    throw thrown;
  }
  if (outcome.status !== "stopped") {
    // An answer is worth more than its checkpoint.
    const tidying = store.discard?.() ?? (wasAnswered ? undefined : save());
    await tidying?.catch((error: Error) => session.notify(error.message));
  } else if (store.discard && !isWorthKeeping(session)) await store.discard().catch(() => {});
  else {
    const notice = await save().then(
      () => `saved in ${store.place}; ask the same again to go on`,
      (error: Error) => `the latest work is not saved: ${error.message}`,
    );
    session.notify(notice);
  }
  return outcome;
}

function isWorthKeeping({ work }: Session): boolean {
  const { count, best, pending } = work.snapshot();
  return count > 0n || best !== undefined || pending.some(({ path }) => path.length > 0);
}
