import type { Chain, Tile, Tiles } from "./tiles.ts";

function nameOf([first, second]: Tile): string {
  return first <= second ? `${first}-${second}` : `${second}-${first}`;
}

export function verify(tiles: Tiles, chain: Chain): void {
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
}
