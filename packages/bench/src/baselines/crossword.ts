// A crossword filler as one writes it by hand: backtracking over slots, with each cell's letters as a bit mask.

/** A slot is its cells, and a word its letters from 0 to 25. Gives the letter of each cell. */
export function fillByHand(slots: number[][], wordsOfLength: number[][][]): number[] | undefined {
  const slotsAt: number[][] = [];
  slots.forEach((cells, slot) => cells.forEach((cell) => (slotsAt[cell] ??= []).push(slot)));
  const blame = slots.map(() => 1);

  function settle(options: number[][][], letters: number[], waiting: Set<number>): boolean {
    for (const slot of waiting) {
      waiting.delete(slot);
      const cells = slots[slot];
      const left = options[slot].filter((word) =>
        cells.every((cell, at) => (letters[cell] >> word[at]) & 1),
      );
      options[slot] = left;
      const isRepeat = (words: number[][], other: number): boolean =>
        other !== slot && words.length === 1 && words[0] === left[0];
      if (left.length === 0 || (left.length === 1 && options.some(isRepeat))) {
        blame[slot]++;
        return false;
      }
      const found = cells.map(() => 0);
      for (const word of left) for (let at = 0; at < word.length; at++) found[at] |= 1 << word[at];
      cells.forEach((cell, at) => {
        if (letters[cell] === found[at]) return;
        letters[cell] = found[at];
        for (const other of slotsAt[cell]) if (other !== slot) waiting.add(other);
      });
    }
    return true;
  }

  function fill(
    options: number[][][],
    letters: number[],
    waiting: Set<number>,
  ): number[] | undefined {
    if (!settle(options, letters, waiting)) return undefined;
    let [tightest, least] = [-1, Infinity];
    options.forEach(({ length }, slot) => {
      if (length > 1 && length / blame[slot] < least)
        [tightest, least] = [slot, length / blame[slot]];
    });
    if (tightest < 0) return letters.map(Math.log2);
    for (const word of options[tightest]) {
      const filled = fill(options.with(tightest, [word]), [...letters], new Set([tightest]));
      if (filled) return filled;
    }
    return undefined;
  }

  const options = slots.map(({ length }) => wordsOfLength[length]);
  return fill(options, Array<number>(slotsAt.length).fill(2 ** 26 - 1), new Set(slots.keys()));
}
