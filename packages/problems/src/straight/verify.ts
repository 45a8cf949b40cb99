import type { Hand, Straight } from "./hand.ts";

const ORDERS = {
  "ace-low": " 1 2 3 4 5 6 7 8 9 10 11 12 13 ",
  "ace-high": " 1 2 3 4 5 6 7 8 9 10 11 12 13 1 ",
  wrap: " 1 2 3 4 5 6 7 8 9 10 11 12 13 1 2 3 4 ",
};

export function verify({ ranks, rule }: Hand, { run, jokers }: Straight): void {
  if (run.length !== 5 || !ORDERS[rule].includes(` ${run.join(" ")} `)) {
    throw new Error(`${run.join(" ")} is not a straight under the ${rule} rule`);
  }
  const played = [...ranks.filter((rank) => rank !== 0), ...jokers];
  if (played.length !== 5 || !run.every((rank) => played.includes(rank))) {
    throw new Error(`the hand and its jokers do not make ${run.join(" ")}`);
  }
}
