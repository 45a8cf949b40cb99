import type { Cards, Fifteen } from "./hand.ts";

export function verify(cards: Cards, fifteen: Fifteen): void {
  const unused = new Set(cards);
  let sum = 0;
  for (const card of fifteen) {
    if (!unused.delete(card)) throw new Error(`${card} is used twice, or is not in the hand`);
    sum += "A23456789".indexOf(card[0].toUpperCase()) + 1 || 10;
  }
  if (sum !== 15) throw new Error(`${fifteen.join(" ")} sums to ${sum}`);
}
