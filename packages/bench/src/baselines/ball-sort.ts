// A ball sort as an app has it, with a reducer, and the search that a programmer would write for a hint.
import { produce } from "immer";
import { range, seeded } from "../shared/seeded.ts";

export interface Game {
  readonly tubes: readonly (readonly number[])[];
}
export interface Pour {
  from: number;
  to: number;
}

const HEIGHT = 4;

/** Two tubes are left empty. */
export function deal(seed: number, colours: number): Game {
  const random = seeded(seed);
  const balls = range(colours * HEIGHT).map((ball) => ball % colours);
  const draw = (): number => balls.splice(Math.floor(random() * balls.length), 1)[0];
  return { tubes: [...range(colours).map(() => range(HEIGHT).map(draw)), [], []] };
}

export function pours({ tubes }: Game): Pour[] {
  const fits = (one: readonly number[], other: readonly number[]): boolean =>
    one !== other && other.length < HEIGHT && (other.at(-1) ?? one.at(-1)) === one.at(-1);
  return tubes.flatMap((one, from) =>
    range(tubes.length)
      .filter((to) => one.length > 0 && fits(one, tubes[to]))
      .map((to) => ({ from, to })),
  );
}

export function pour(game: Game, { from, to }: Pour): Game {
  return produce(game, ({ tubes }) => void tubes[to].push(tubes[from].pop()!));
}

export function isSorted({ tubes }: Game): boolean {
  return tubes.every((tube) => tube.length % HEIGHT === 0 && tube.every((one) => one === tube[0]));
}

export function keyOf({ tubes }: Game): string {
  return tubes.map(String).sort().join("|");
}

/** The balls from the first stranger up in each tube, and one for each tube whose colour has an earlier tube. */
export function mustMove({ tubes }: Game): number {
  return tubes.reduce((sum, tube, index) => {
    const stranger = tube.findIndex((ball) => ball !== tube[0]);
    const isSecond = tube.length > 0 && tubes.findIndex(([ball]) => ball === tube[0]) < index;
    return sum + (stranger < 0 ? 0 : tube.length - stranger) + Number(isSecond);
  }, 0);
}

/** Weighted best-first search, on buckets. */
export function bestFirst(start: Game): readonly Pour[] | undefined {
  const seen = new Set([keyOf(start)]);
  const buckets: ([Game, Pour[]][] | undefined)[] = [[[start, []]]];
  for (let node; (node = buckets.find((bucket) => bucket?.length)?.pop());) {
    const [game, path] = node;
    if (isSorted(game)) return path;
    for (const move of pours(game)) {
      const next = pour(game, move);
      if (seen.size < seen.add(keyOf(next)).size)
        (buckets[path.length + 2 * mustMove(next)] ??= []).push([next, [...path, move]]);
    }
  }
  return undefined;
}
