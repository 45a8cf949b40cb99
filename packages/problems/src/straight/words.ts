import { atFault, jokerFace, rankFace, smallCards } from "../shared/card-faces.ts";
import { rankName } from "../shared/cards.ts";
import { at, faded, PANEL, sheet } from "../shared/sheet.ts";
import { type Hand, JOKER } from "./hand.ts";
import type { Table } from "./problem.ts";
import { runCards } from "./render.ts";

export function describe(rank: number, { laid, jokers }: Table, { ranks }: Hand): string {
  const name = rankName(rank);
  const lack = jokers > 0 ? `a joker as ${name}` : `${name}, which the hand lacks`;
  return `${laid === 0 ? "start with" : "lay"} ${ranks.includes(rank) ? name : lack}`;
}

export function why(rank: number, _: Table, { ranks }: Hand): string {
  const jokers = ranks.includes(JOKER) ? "every joker is laid already" : "no joker to stand for it";
  return `The hand has no ${rankName(rank)}, and ${jokers}.`;
}

/** The run so far, with any card that it lacks, above what is still in the hand. */
export function draw(_: Table, run: number[], { ranks }: Hand, __: Hand, failed?: number): string {
  const jokers = run.filter((rank) => !ranks.includes(rank));
  const held = [...ranks];
  for (const rank of run) held.splice(held.indexOf(jokers.includes(rank) ? JOKER : rank), 1);
  const lacking = failed === undefined ? [] : [atFault(faded(rankFace(failed)))];
  const laid = smallCards([...runCards({ run, jokers }), ...lacking]);
  const hand = smallCards(held.map((rank) => (rank === JOKER ? jokerFace() : rankFace(rank))));
  const title = run.length > 0 ? `The run: ${run.map(rankName).join(" ")}` : "No card is laid";
  return sheet({ title, width: laid.width, height: 184, room: PANEL }, [
    laid.drawing,
    at(0, 104, faded(hand.drawing)),
  ]);
}
