// Games that are a table of positions, and what plain methods say of them.
import { Random } from "../../src/support/random.ts";

/** Position 0 is the first. Without `cyclic`, each move leads to a later position. */
export function randomGame(seed, { size, chance = 0, cyclic = false }) {
  const random = new Random(seed);
  const outcomes = [
    [-1, 0, 1],
    [-1, 1],
    [-3, -0.5, 0, 2, 7],
    [1, 2, 3],
    [-2, -1],
  ][seed % 5];
  const ahead = (from) => from + 1 + random.index(Math.min(6, size - from - 1));
  return Array.from({ length: size }, (_, at) => {
    if (at === size - 1 || (at > 0 && random.fraction() < 0.1 + (0.3 * at) / size))
      return { outcome: outcomes[random.index(outcomes.length)] };
    const next = Array.from({ length: 1 + random.index(3) }, () =>
      cyclic && random.fraction() < 0.45 ? random.index(size) : ahead(at),
    );
    return {
      player: random.fraction() < chance ? "chance" : random.index(2),
      next,
      odds: next.map((_, move) => random.index(3) + (move === 0 ? 1 : 0)),
      guess: random.index(9) - 4,
    };
  });
}

const total = (list) => list.reduce((sum, each) => sum + each, 0);

export function minimax(positions, at = 0, depth = Infinity) {
  const { outcome, player, next, odds, guess } = positions[at];
  if (outcome !== undefined || depth === 0) return outcome ?? guess;
  const values = next.map((to) => minimax(positions, to, depth - 1));
  if (player !== "chance") return player === 0 ? Math.max(...values) : Math.min(...values);
  return total(values.map((value, move) => value * odds[move])) / total(odds);
}

/** With no chance: the best outcome that a player can force, threshold by threshold, or else 0. */
export function retrograde(positions) {
  const values = positions.map(() => 0);
  const goals = positions.flatMap(({ outcome }) => outcome || []);
  for (const goal of goals.sort((a, b) => Math.abs(a) - Math.abs(b))) {
    const won = positions.map(({ outcome }) => outcome / goal >= 1);
    for (const _ of positions) {
      positions.forEach(({ player, next }, at) => {
        if (next) won[at] = next[player === (goal > 0 ? 0 : 1) ? "some" : "every"]((to) => won[to]);
      });
    }
    won.forEach((isWon, at) => isWon && (values[at] = goal));
  }
  return values;
}

/** The expected outcome where each position has one move, by squaring the chain's matrix. */
function expectation(positions, choices) {
  let matrix = positions.map(({ next, odds, player }, at) => {
    const row = positions.map(() => 0);
    if (player === "chance") next.forEach((to, move) => (row[to] += odds[move] / total(odds)));
    else row[next ? next[choices[at]] : at] = 1;
    return row;
  });
  for (let round = 0; round < 14; round++) {
    const last = matrix;
    matrix = last.map((row) => row.map((_, to) => total(row.map((p, by) => p * last[by][to]))));
  }
  return total(matrix[0].map((p, at) => p * (positions[at].outcome ?? 0)));
}

/** Tries every pair of positional strategies. `fixed` has the moves that are not to be varied. */
export function byStrategies(positions, fixed = []) {
  const open = [0, 1].flatMap((who) =>
    [...positions.keys()].filter((at) => positions[at].player === who && fixed[at] === undefined),
  );
  const choices = [...fixed];
  return (function vary(index) {
    if (index === open.length) return expectation(positions, choices);
    const { player, next } = positions[open[index]];
    const values = next.map((_, move) => ((choices[open[index]] = move), vary(index + 1)));
    return player === 0 ? Math.max(...values) : Math.min(...values);
  })(0);
}
