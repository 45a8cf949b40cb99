import { privateCopy } from "../support/compile.ts";
import { ARRAY, RECORD, SET, type Kind } from "./kinds.ts";
import { source } from "./scanner.loop.generated.ts";
import { scannerLoop } from "./scanner.loop.ts";
import type { ChangeLog, Watch } from "./watch.ts";

/** Short cuts past a `Kind`. Each gives false where the general way must finish the job. */
export interface Scanner {
  scan(watch: Watch, log: ChangeLog): boolean;
  scanAll(watches: readonly Watch[], log: ChangeLog, otherwise: (watch: Watch) => void): void;
  /** For arrays that are taken only to grow, whose earlier items it passes over. */
  scanGrowth(watches: readonly Watch[], log: ChangeLog): boolean;
  /** For an entry of one part, or of the number of parts. */
  takeBack(watch: Watch, index: number, old: unknown, log: ChangeLog): boolean;
}

const GENERAL: Scanner = {
  scan: ({ kind, object, parts }) => kind.matches(object, parts),
  scanAll(watches, log, otherwise) {
    for (const watch of watches) if (!GENERAL.scan(watch, log)) otherwise(watch);
  },
  scanGrowth: () => false,
  takeBack: () => false,
};
const MOST_COPIES = 24;
/** For so many scans of a state, all that can be scanned is. */
export const PROBATION = 1000;

/** The objects at one place. */
export interface Group {
  scanner: Scanner;
  watches: Watch[];
  /** After so many more scans that find them only to have grown, they are taken to do no more. */
  probation: number;
}

/** One layout's scanners, by place. */
export class Scanners {
  private readonly copies = new Map<string, Scanner>();

  of(watch: Watch): Scanner {
    return (watch.scanner ??= this.at(watch.place, watch.kind));
  }

  /** The watches, gathered by scanner. */
  group(watches: readonly Watch[]): Group[] {
    const groups = new Map<Scanner, Watch[]>();
    for (const watch of watches) {
      const scanner = this.of(watch);
      if (!groups.get(scanner)?.push(watch)) groups.set(scanner, [watch]);
    }
    return Array.from(groups, ([scanner, watches]) => ({
      scanner,
      watches,
      probation: watches[0].kind === ARRAY ? PROBATION : Infinity,
    }));
  }

  private at(place: string, kind: Kind): Scanner {
    const name = kind === ARRAY ? "array" : kind === RECORD ? "record" : kind === SET && "set";
    if (!name) return GENERAL;
    const { copies } = this;
    const key = copies.has(name + place) || copies.size < MOST_COPIES ? name + place : name;
    if (!copies.has(key)) copies.set(key, privateCopy(source, scannerLoop)(name));
    return copies.get(key)!;
  }
}
