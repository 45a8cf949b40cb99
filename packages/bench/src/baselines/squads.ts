import type { Highs } from "highs";

export interface Player {
  position: number;
  club: number;
  price: number;
  points: number;
}

export interface League {
  players: Player[];
  /** By position. */
  places: number[];
  mostFromClub: number;
  budget: number;
}

/** The points of the best squads, by a mixed-integer program that gains a row against each one found. */
export function bestByHighs(highs: Highs, league: League, count: number): number[] {
  const { players, places, mostFromClub, budget } = league;
  const sum = (weightOf: (player: Player, at: number) => number): string =>
    players
      .flatMap((player, at) => (weightOf(player, at) ? `${weightOf(player, at)} x${at}` : []))
      .join(" + ");
  const clubs = [...new Set(players.map(({ club }) => club))];
  const rows = [
    ...places.map((wanted, own) => `${sum(({ position }) => +(position === own))} = ${wanted}`),
    ...clubs.map((own) => `${sum(({ club }) => +(club === own))} <= ${mostFromClub}`),
    `${sum(({ price }) => price)} <= ${budget}`,
  ];
  const names = players.map((_, at) => `x${at}`);
  return Array.from({ length: count }, () => {
    const text = [
      "Maximize",
      sum(({ points }) => points),
      "Subject To",
      ...rows,
      "Binary",
      ...names,
      "End",
    ];
    const { Columns, ObjectiveValue } = highs.solve(text.join("\n"), { mip_rel_gap: 0 });
    const picked = names.filter((name) => "Primal" in Columns[name] && Columns[name].Primal > 0.5);
    rows.push(`${picked.join(" + ")} <= ${picked.length - 1}`);
    return Math.round(ObjectiveValue);
  });
}
