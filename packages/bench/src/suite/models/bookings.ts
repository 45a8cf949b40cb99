// One model, whose moves each change one of 1,200 cells, in each of the ways to restore.
import { defineProblem } from "backtrail";
import { withDrafts } from "backtrail/immer";
import { emptyRooms, FREE, type Slot } from "../../baselines/bookings.ts";

export const bookings = defineProblem({
  initial: (_wishes: Slot[][]) => ({ meeting: 0, rooms: emptyRooms() }),
  moves({ meeting, rooms }, offer: (slot: Slot) => void, wishes) {
    for (const slot of wishes[meeting]) if (rooms[slot.room].hours[slot.hour] === FREE) offer(slot);
  },
  apply(state, { room, hour }) {
    state.rooms[room].hours[hour] = state.meeting++;
  },
  isGoal: ({ meeting }, wishes) => meeting === wishes.length,
});

export const bookingsWithUndo = defineProblem({
  ...bookings,
  undo(state, { room, hour }) {
    state.rooms[room].hours[hour] = FREE;
    state.meeting--;
  },
});

export const bookingsWithNext = defineProblem({
  ...bookings,
  apply: undefined,
  next(state, { room, hour }) {
    const rooms = state.rooms.slice();
    rooms[room] = { name: rooms[room].name, hours: rooms[room].hours.slice() };
    rooms[room].hours[hour] = state.meeting;
    return { meeting: state.meeting + 1, rooms };
  },
});

export const bookingsWithDrafts = withDrafts(bookings);
