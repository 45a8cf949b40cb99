import { type Lists, ListsBuilder, transpose } from "./lists.ts";
import type { Numbered } from "./number.ts";

/** Which options rule out which. */
export interface Groups {
  /** Sets of options, each as pairs of a word's index and its bits. Set `n` is item `n`'s options. */
  members: Lists;
  /** For each option, the sets that together hold every option it rules out, itself included. */
  rivals: Lists;
}

// A set for each colour would take quadratic space on an item with very many colours. Two colours
// differ in some digit, so a set for each value of each digit does the same work.
const DIGIT_BITS = 5;
const DIGIT_MASK = 31;

export function groupOptions({ items, colors, itemCount, options }: Numbered): Groups {
  const holders = transpose(items, itemCount);
  const members = new ListsBuilder();

  /** The item's options, but for those whose colour has this digit. No colour has the digit -1. */
  const addSet = (item: number, shift: number, digit: number): number => {
    let word = 0;
    let bits = 0;
    const flush = (): void => {
      if (bits === 0) return;
      members.add(word);
      members.add(bits);
      bits = 0;
    };
    for (let at = holders.starts[item]; at < holders.starts[item + 1]; at++) {
      const color = colors[holders.places[at]];
      if (color !== 0 && ((color >> shift) & DIGIT_MASK) === digit) continue;
      const option = holders.values[at];
      if (option >> 5 !== word) flush();
      word = option >> 5;
      bits |= 1 << option;
    }
    flush();
    return members.close();
  };

  for (let item = 0; item < itemCount; item++) addSet(item, 0, -1);

  const lastColor = new Int32Array(itemCount);
  colors.forEach((color, place) => {
    if (color > lastColor[items.values[place]]) lastColor[items.values[place]] = color;
  });
  const colorSets = new Map<number, number>();
  const rivals = new ListsBuilder();
  for (let option = 0; option < options.length; option++) {
    for (let place = items.starts[option]; place < items.starts[option + 1]; place++) {
      const item = items.values[place];
      if (colors[place] === 0) {
        rivals.add(item);
        continue;
      }
      for (let shift = 0; shift < 32 && lastColor[item] >> shift !== 0; shift += DIGIT_BITS) {
        const digit = (colors[place] >> shift) & DIGIT_MASK;
        const name = (item * 32 + shift) * 32 + digit;
        if (!colorSets.has(name)) colorSets.set(name, addSet(item, shift, digit));
        rivals.add(colorSets.get(name)!);
      }
    }
    rivals.close();
  }
  return { members: members.build(), rivals: rivals.build() };
}
