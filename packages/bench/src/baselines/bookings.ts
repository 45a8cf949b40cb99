import { range } from "../shared/seeded.ts";

export interface Slot {
  room: number;
  hour: number;
}

export interface Room {
  name: string;
  /** By hour of the week: the meeting's number, or `FREE`. */
  hours: number[];
}

export const FREE = -1;

export function emptyRooms(): Room[] {
  return range(30).map((room) => ({ name: `room ${room}`, hours: range(40).map(() => FREE) }));
}

/** For each meeting, the slots that would suit it. One of them suits the next meeting too. */
export function wishesOf(meetings: number): Slot[][] {
  const slot = (at: number): Slot => ({ room: (7 * at) % 30, hour: (11 * at) % 40 });
  return range(meetings).map((meeting) => range(4).map((wish) => slot(3 * meeting + wish)));
}

export function countBookings(wishes: Slot[][]): number {
  const rooms = emptyRooms();
  const search = (meeting: number): number => {
    if (meeting === wishes.length) return 1;
    let total = 0;
    for (const { room, hour } of wishes[meeting]) {
      if (rooms[room].hours[hour] !== FREE) continue;
      rooms[room].hours[hour] = meeting;
      total += search(meeting + 1);
      rooms[room].hours[hour] = FREE;
    }
    return total;
  };
  return search(0);
}
