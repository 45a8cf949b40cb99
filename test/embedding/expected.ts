/** What fixtures/survey.ts must answer: published counts, and optima small enough to see. */
export const ANSWERS = {
  queens: "complete 92",
  stepped: "complete 40",
  listed: [
    [2, 8, 1, 4],
    [4, 1, 8, 2],
  ],
  derangements: "complete 1854",
  derangementsByDp: "complete 176214841",
  // 3 + 3 against 2 + 2 + 2.
  rota: Array(3).fill("optimal 6"),
  // With no two heads in a row, n tosses fall in Fibonacci(n + 2) ways.
  tosses: "complete 927372692193078999176",
  chance: "complete 0.5",
  sampled: "complete 144",
  // 10 + 7 + 7.
  coins: Array(8).fill("optimal 3"),
  // 7 + 7, and then 10 with four ones.
  best: [2, 5],
  noneBetter: "none-better",
  shortest: [3, 3, 3, 3],
  unreachable: "infeasible",
  subsequence: [4, 4, 4],
  deep: 5_000_050_000,
  traced: [7, 7],
  // 7 × 5 × 3.
  pairings: "complete 105",
  mistake: "UsageError",
  // 98 is seven tens and four sevens.
  awaited: ["complete 724", "optimal 11"],
  cancelled: ["aborted", "aborted"],
  lawful: true,
};

/** The order is Chvátal's, whose LP needs 452.25 rolls. */
export const CUT = { status: "optimal", cost: 453, usedLp: true };
