// Models that propagation cannot settle, since they turn on counting.
import { constraints } from "backtrail/constraints";
import type { League, Player } from "../../baselines/squads.ts";
import { range, seeded } from "../../shared/seeded.ts";

export interface Staffing {
  people: number;
  days: number;
  /** The most days that one person works, and the people that each day needs. */
  most: number;
  need: number;
}

export const staffing = constraints((m, { people, days, most, need }: Staffing) => {
  const works = range(people).map(() => range(days).map(() => m.bool()));
  works.forEach((row, who) => m.require(m.count(row).le(most), `person ${who}`));
  for (const day of range(days))
    m.require(m.count(works.map((row) => row[day])).ge(need), `day ${day}`);
  return works;
});

export const squad = constraints((m, { players, places, mostFromClub, budget }: League) => {
  const picked = players.map(() => m.bool());
  const countOf = (key: keyof Player, value: number) =>
    m.count(picked.filter((_, at) => players[at][key] === value));
  const totalOf = (key: keyof Player) =>
    m.sum(
      picked,
      players.map((player) => player[key]),
    );
  places.forEach((count, position) => m.require(countOf("position", position).eq(count)));
  for (const club of new Set(players.map((player) => player.club)))
    m.require(countOf("club", club).le(mostFromClub));
  m.require(totalOf("price").le(budget));
  m.maximize(totalOf("points"));
  return picked;
});

/** 9 of 200 players under a salary cap. Their clubs do not matter. */
export function makeLineUp(): League {
  let seed = 7;
  const draw = (low: number, high: number): number => {
    seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0;
    return low + Math.floor(((seed >>> 8) / 2 ** 24) * (high - low + 1));
  };
  const players = range(200).map((at) => {
    const pay = draw(30, 95);
    return {
      position: at % 5,
      club: 0,
      price: 100 * pay,
      points: Math.round(2.2 * pay + draw(-40, 40)),
    };
  });
  return { players, places: [1, 2, 3, 2, 1], mostFromClub: 9, budget: 50_000 };
}

/** Fantasy football: 15 players from 20 clubs. Prices and points are in tenths. */
export function makeFantasy(size: number): League {
  const random = seeded(1);
  const players = range(size).map((at) => {
    const position = [0, 1, 1, 1, 2, 2, 2, 2, 3, 3][at % 10];
    const club = Math.floor(20 * random());
    const price = Math.round(40 + random() ** 3 * [20, 35, 90, 100][position]);
    const points = Math.round((17 * price + 500 * random()) * (1.15 - 0.015 * club));
    return { position, club, price, points };
  });
  return { players, places: [2, 5, 5, 3], mostFromClub: 3, budget: 1000 };
}
