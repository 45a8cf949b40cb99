import type { Scanner } from "./scanners.ts";
import type { ChangeLog, Watch } from "./watch.ts";

type Keyed = Record<string, unknown>;

/**
 * The usual changes to the usual objects, each in one pass. Every place in a state has a copy of
 * its own, which then meets objects of one shape. It refers to nothing outside itself.
 */
export function scannerLoop(kind: "array" | "record" | "set"): Scanner {
  // `Object.is`, which V8 would leave as a call unless it is told the type.
  const isSame = (now: unknown, old: unknown): boolean => {
    if (old === false) return now === false;
    if (old === true) return now === true;
    if (typeof old === "number") return typeof now === "number" && Object.is(now, old);
    return old === null ? now === null : now === old;
  };

  const isSameItem = (now: unknown, old: unknown): boolean => isSame(now, old) && old !== undefined;

  const scanArray = (watch: Watch, log: ChangeLog): boolean => {
    const array = watch.object as unknown[];
    const { parts } = watch;
    const { length } = parts;
    const added = array.length - length;
    if (added < 0 || added > 1) return false;
    for (let index = 0; index < length; index++) {
      // A loop with no call in it, from which V8 can hoist its checks.
      while (index < length && isSameItem(array[index], parts[index])) index++;
      if (index === length) break;
      const item = array[index];
      const old = parts[index];
      if (old === undefined) {
        if (item !== undefined || index in array !== index in parts) return false;
      } else {
        if (item === undefined) return false;
        log.push(watch, index, old, item);
        parts[index] = item;
      }
    }
    if (added === 0) return true;
    const last = array[length];
    if (last === undefined) return false;
    log.push(watch, -1, length, last);
    parts.push(last);
    return true;
  };

  const scanRecord = (watch: Watch, log: ChangeLog): boolean => {
    const record = watch.object as Keyed;
    const { parts } = watch;
    let at = 1;
    for (const key in record) {
      if (at > parts.length || key !== parts[at - 1]) return false;
      const value = record[key];
      if (!isSame(value, parts[at])) {
        log.push(watch, at, parts[at], value);
        parts[at] = value;
      }
      at += 2;
    }
    return at > parts.length;
  };

  const scanSet = (watch: Watch, log: ChangeLog): boolean => {
    const set = watch.object as Set<unknown>;
    const { parts } = watch;
    const { length } = parts;
    if (set.size < length || set.size > length + 1) return false;
    let at = 0;
    for (const member of set) {
      if (at === length) {
        log.push(watch, -1, length, member);
        parts.push(member);
      } else if (!isSame(member, parts[at++])) return false;
    }
    return true;
  };

  const scan = kind === "array" ? scanArray : kind === "record" ? scanRecord : scanSet;
  return {
    scan,
    scanAll(watches, log, otherwise) {
      for (let index = 0; index < watches.length; index++) {
        if (!scan(watches[index], log)) otherwise(watches[index]);
      }
    },
    scanGrowth(watches, log) {
      for (let index = 0; index < watches.length; index++) {
        const watch = watches[index];
        const array = watch.object as unknown[];
        const { parts } = watch;
        while (parts.length < array.length) {
          const item = array[parts.length];
          if (item === undefined) return false;
          log.push(watch, -1, parts.length, item);
          parts.push(item);
        }
        if (parts.length > array.length) return false;
      }
      return true;
    },
    takeBack({ object, parts }, index, old, log) {
      if (index >= 0) {
        if (kind === "array") (object as unknown[])[index] = old;
        else (object as Keyed)[parts[index - 1] as string] = old;
        parts[index] = old;
        return true;
      }
      if (kind === "record" || old !== parts.length - 1) return false;
      const last = parts.pop();
      if (kind === "set") Set.prototype.delete.call(object, last);
      else if (!isSame((object as unknown[]).pop(), last)) log.hasMissedChange = true;
      return true;
    },
  };
}
