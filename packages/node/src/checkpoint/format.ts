import { InputError } from "backtrail";
import type { Snapshot } from "../scale/work-queue.ts";
import { isPiece, type Piece, type Query } from "../scale/protocol.ts";
import { type PackedSolved, packSolved, unpack, unpackSolved } from "../scale/packing.ts";
import { canonical, digest } from "./digest.ts";
import { earlierDigest, type Given, readVersion1, readVersion2, unreadPart } from "./earlier.ts";
import type { Probe } from "./probe.ts";

const FORMAT = "backtrail-checkpoint";
const VERSION = 3;

/** How each version holds an answer. */
const READERS: Record<number, (text: string) => unknown> = {
  1: readVersion1,
  2: readVersion2,
  3: unpack,
};

/** What must be the same for a run to go on. `input`, `source` and `behaviour` are digests. */
export interface Fingerprint extends Query {
  plugin: string;
  input: string;
  source?: string;
  behaviour: string;
}

/** docs/scaling.md describes these fields. */
interface Stored {
  format: typeof FORMAT;
  version: number;
  fingerprint: Record<string, string>;
  count: string;
  best?: PackedSolved;
  pending: Piece[];
  moves: string;
  checksum: string;
}

type Mismatch = (stored: string | undefined) => string;

const changed: Mismatch = () => "the plugin has changed since it was saved";
const option =
  (name: string): Mismatch =>
  (stored) =>
    stored === undefined
      ? `it was saved without "${name}"`
      : `it was saved with "${name}" ${stored}`;

/** In the order in which a difference is best explained. */
const MISMATCHES: Record<keyof Fingerprint, Mismatch> = {
  plugin: (stored) => `it belongs to the plugin ${stored}`,
  question: (stored) => `it belongs to the question ${stored}`,
  input: () => "it belongs to another input",
  model: option("strategy"),
  betterThan: option("betterThan"),
  tolerance: option("tolerance"),
  source: changed,
  behaviour: changed,
};

/** Turns one run's snapshots into text, and back. */
export class Format {
  readonly fingerprint: Record<string, string>;
  private readonly probe: Probe;
  private readonly input: Given;

  constructor(fingerprint: Fingerprint, probe: Probe, input: Given) {
    const given = Object.entries(fingerprint).filter(([, value]) => value !== undefined);
    // As text, since JSON has no Infinity.
    this.fingerprint = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    this.probe = probe;
    this.input = input;
  }

  write({ count, best, pending }: Snapshot): string {
    const body: Omit<Stored, "checksum"> = {
      format: FORMAT,
      version: VERSION,
      fingerprint: this.fingerprint,
      count: String(count),
      best: best && packSolved(best),
      pending,
      moves: this.probe.along(pending.map(({ path }) => path)),
    };
    return `${JSON.stringify({ ...body, checksum: digest(canonical(body)) })}\n`;
  }

  /** `place` says where the text is from, for the error. */
  read(text: string, place: string): Snapshot {
    const refuse = (reason: string): never => {
      throw new InputError(`cannot resume from ${place}: ${reason}; it is left as it is`);
    };
    const { checksum, ...body } = parse(text) ?? refuse("it is damaged, or is no checkpoint");
    if (body.version > VERSION) {
      refuse(`it has format version ${body.version}, which needs a newer Backtrail`);
    }
    if (checksum !== digest(canonical(body))) refuse("it is damaged");
    // Version 1 holds its answer in V8's format, which only the same or a later Node can read.
    const isForeign = (): boolean =>
      body.version === 1 && snapshotOf({ ...body, best: undefined }) !== undefined;
    const snapshot =
      snapshotOf(body) ??
      refuse(
        isForeign() ? "its answer needs the Node that saved it, or a later one" : "it is damaged",
      );
    for (const [name, explain] of Object.entries(MISMATCHES)) {
      const stored = body.fingerprint[name];
      const isEarlier = name === "input" && body.version < 3;
      const unread = isEarlier && unreadPart(this.input.flat);
      if (unread) {
        refuse(
          `the release that saved it did not record ${unread}, so it may belong to another input, ` +
            "and only that release can go on with it",
        );
      }
      if (stored === (isEarlier ? earlierDigest(this.input) : this.fingerprint[name])) continue;
      if (name !== "behaviour" || !this.probe.wasBehaviour(stored)) refuse(explain(stored));
    }
    if (body.moves !== this.probe.along(body.pending.map(({ path }) => path))) refuse(changed(""));
    return snapshot;
  }
}

function parse(text: string): Stored | undefined {
  try {
    const stored = JSON.parse(text) as Stored;
    return stored.format === FORMAT ? stored : undefined;
  } catch {
    return undefined;
  }
}

function snapshotOf({
  version,
  fingerprint,
  count,
  best,
  pending,
}: Omit<Stored, "checksum">): Snapshot | undefined {
  try {
    if (!READERS[version] || !fingerprint || !/^\d+$/.test(count) || !pending.every(isPiece))
      return undefined;
    return { count: BigInt(count), best: best && unpackSolved(best, READERS[version]), pending };
  } catch {
    return undefined;
  }
}
