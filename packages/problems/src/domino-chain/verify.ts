import { type Chain, type DominoInput, partsOf, type Tile } from "./tiles.ts";

function nameOf([first, second]: Tile): string {
  return first <= second ? `${first}-${second}` : `${second}-${first}`;
}

export function verify(input: DominoInput, chain: Chain): void {
  const { tiles, ring } = partsOf(input);
  if (chain.length !== tiles.length) {
    throw new Error(`the chain has ${chain.length} of the ${tiles.length} tiles`);
  }
  const unused = new Map<string, number>();
  for (const name of tiles.map(nameOf)) unused.set(name, (unused.get(name) ?? 0) + 1);
  chain.forEach((tile, index) => {
    const name = nameOf(tile);
    const left = unused.get(name);
    if (!left) throw new Error(`the chain uses ${name} more often than it is given`);
    unused.set(name, left - 1);
    if (index > 0 && chain[index - 1][1] !== tile[0]) {
      throw new Error(`tiles ${index} and ${index + 1} do not match`);
    }
  });
  if (ring && chain[0]?.[0] !== chain.at(-1)?.[1]) throw new Error("the two ends do not match");
}
