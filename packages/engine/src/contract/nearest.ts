/** Edits between two words, where swapping neighbours is one edit. */
function distance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= to.length; j++) {
      const change = from[i - 1] === to[j - 1] ? 0 : 1;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + change);
      if (i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[from.length][to.length];
}

/** The candidate that the word most likely meant, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase().slice(0, 100);
  let best: string | undefined;
  let least = Math.max(1, Math.ceil(typed.length / 3)) + 0.5;
  for (const candidate of candidates) {
    const name = candidate.toLowerCase();
    const isPart = typed.length > 2 && name.includes(typed);
    const edits = Math.min(distance(typed, name), isPart ? 1.25 : Infinity);
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

/** Says that a name is unknown, with the nearest known one or else all of them. */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const guess = nearest(name, known);
  const help = guess === undefined ? `known: ${known.join(", ")}` : `did you mean "${guess}"?`;
  return `unknown ${kind} ${JSON.stringify(name)}; ${help}`;
}
