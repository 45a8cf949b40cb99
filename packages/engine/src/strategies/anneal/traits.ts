import { isObject } from "../../values/objects.ts";
import type { Random } from "../../support/random.ts";
import type { MoveIds } from "./move-ids.ts";
import type { Walker } from "./walker.ts";

const MOST_FIELDS = 12;
/** The sample ends after so many states, or so many moves in all. */
const [MOST_STATES, MOST_MOVES] = [256, 1 << 13];
/** Fields are left out only if that makes moves so many times as likely to come again. */
const LEAST_GAIN = 1.5;

/** The moves on offer in one state, and the one that was made. */
interface Choice {
  offered: object[];
  made: object;
}

/**
 * A move often says more than what was chosen: `{ from, to, km }` is the choice of `to`, and
 * `{ exam, period }` that of a period. Finds the fields that tell a state's moves apart, if fewer than all do.
 */
export function* findTraits(walker: Walker, random: Random): Generator<void, string[] | undefined> {
  const { ids } = walker;
  const choices = yield* sample(walker, random);
  const fields = [...new Set(choices.flatMap(({ offered }) => offered.flatMap(Object.keys)))];
  if (fields.length < 2 || fields.length > MOST_FIELDS) return undefined;
  const offered = choices.flatMap((choice) => choice.offered);
  const made = choices.map((choice) => choice.made);
  /** The part of all that was on offer which was made at some time. */
  const uptake = (kept: string[]): number => kinds(ids, made, kept) / kinds(ids, offered, kept);
  const counts = choices.map((choice) => kinds(ids, choice.offered, fields));
  const ranked = fields.map((field) => ({ field, rank: uptake([field]) }));
  let traits = fields;
  for (const { field } of ranked.sort((one, other) => one.rank - other.rank)) {
    const rest = traits.filter((each) => each !== field);
    const tellsApart = choices.every((each, at) => kinds(ids, each.offered, rest) === counts[at]);
    if (rest.length > 0 && tellsApart) traits = rest;
    yield;
  }
  return uptake(traits) >= LEAST_GAIN * uptake(fields) ? traits : undefined;
}

function kinds(ids: MoveIds, moves: readonly object[], fields: readonly string[]): number {
  return new Set(moves.map((move) => ids.print(move, fields))).size;
}

/** One way down by random moves. It is empty unless the first moves are objects that `moves` has made. */
function* sample(walker: Walker, random: Random): Generator<void, Choice[]> {
  const choices: Choice[] = [];
  const isFresh = (move: unknown): move is object => isObject(move) && !walker.ids.isKnown(move);
  walker.load(walker.root);
  for (let count = 0; choices.length < MOST_STATES && count < MOST_MOVES && !walker.isGoal();) {
    const offered = walker.listed().slice(0, MOST_MOVES).filter(isFresh);
    if (offered.length === 0) break;
    const made = offered[random.index(offered.length)];
    count += offered.length;
    if (walker.make(made)) choices.push({ offered, made });
    else if (!walker.strike(made)) return yield* sample(walker, random);
    yield;
  }
  return choices;
}
