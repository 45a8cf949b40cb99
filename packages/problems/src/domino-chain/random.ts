/** A whole number from 0 to just below the limit, each as likely as the next. */
export type RandomBelow = (limit: bigint) => bigint;

/** SplitMix64, with as many words as the limit needs. */
export function randomBelow(seed: number): RandomBelow {
  let state = BigInt.asUintN(64, BigInt(seed));
  const word = (): bigint => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  };
  return (limit) => {
    const bits = limit.toString(2).length;
    for (;;) {
      let value = 0n;
      for (let filled = 0; filled < bits; filled += 64) value = (value << 64n) | word();
      // Drawing again, unlike taking a remainder, favours no value.
      value = BigInt.asUintN(bits, value);
      if (value < limit) return value;
    }
  };
}
