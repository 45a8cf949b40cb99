// A school's week: 10 classes, 20 teachers and 30 periods, every one of them taught. Teachers' idle gaps cost 1 each.
import { constraints } from "backtrail/constraints";
import { range } from "../../shared/seeded.ts";
import { ensure } from "./industrial/family.ts";
import { dice } from "./jobs.ts";

const [CLASSES, TEACHERS, DAYS, PER_DAY] = [10, 20, 5, 6];
/** How many there are of each kind: home rooms, laboratories, and four special ones. */
const ROOMS = [10, 2, 1, 1, 1, 1];
const SUBJECTS: [durations: number[], staff: number, room: number][] = [
  [[2, 1, 1, 1], 3, 0],
  [[2, 1, 1, 1], 3, 0],
  [[2, 2], 3, 1],
  [[1, 1], 2, 0],
  [[1, 1], 2, 0],
  [[1, 1, 1], 2, 0],
  [[2], 1, 2],
  [[2], 1, 3],
  [[1, 1], 1, 4],
  [[1, 1], 1, 5],
  [[1], 1, 0],
];

export interface Lesson extends Record<
  "group" | "subject" | "teacher" | "room" | "duration",
  number
> {
  /** Those that keep it within a day, and out of its teacher's half-day off. */
  starts: number[];
}

export function makeLessons(seed: number): Lesson[] {
  const roll = dice(seed);
  const halfOff = range(TEACHERS).map(() => roll(0, 2 * DAYS - 1));
  let hired = 0;
  return SUBJECTS.flatMap(([durations, staff, room], subject) => {
    const [first, turn] = [(hired += staff) - staff, roll(0, staff - 1)];
    return range(CLASSES).flatMap((group) => {
      const teacher = first + ((group + turn) % staff);
      const isFree = (period: number): boolean => Math.floor(period / 3) !== halfOff[teacher];
      return durations.map((duration) => {
        const starts = range(DAYS * PER_DAY).filter(
          (start) =>
            (start % PER_DAY) + duration <= PER_DAY &&
            isFree(start) &&
            isFree(start + duration - 1),
        );
        return { group, subject, teacher, room, duration, starts };
      });
    });
  });
}

export const schoolWeek = constraints((m, lessons: Lesson[]) => {
  const tasks = lessons.map((lesson) => ({ ...lesson, start: m.oneOf(lesson.starts), demand: 1 }));
  for (const group of range(CLASSES)) {
    const own = tasks.filter((task) => task.group === group);
    m.require(m.noOverlap(own));
    for (const subject of SUBJECTS.keys())
      m.require(
        m.allDifferent(
          own.filter((task) => task.subject === subject).map(({ start }) => start.div(PER_DAY)),
        ),
      );
  }
  ROOMS.forEach((size, room) =>
    m.require(
      m.cumulative(
        tasks.filter((task) => task.room === room),
        size,
      ),
    ),
  );
  for (const teacher of range(TEACHERS)) {
    const own = tasks.filter((task) => task.teacher === teacher);
    m.require(m.noOverlap(own));
    for (const day of range(DAYS)) {
      const busy = range(PER_DAY).map((period) =>
        m.or(
          own.map(({ start, duration }) =>
            start.in(range(duration).map((past) => day * PER_DAY + period - past)),
          ),
        ),
      );
      for (let period = 1; period < PER_DAY - 1; period++)
        m.prefer(
          m
            .or(busy.slice(0, period))
            .and(m.or(busy.slice(period + 1)))
            .implies(busy[period]),
          1,
        );
    }
  }
  return tasks.map(({ start }) => start);
});

/** It throws if a rule is broken. */
export function gapsIn(lessons: Lesson[], starts: number[]): number {
  ensure(
    lessons.every((lesson, at) => lesson.starts.includes(starts[at])),
    "a lesson starts when it cannot",
  );
  const held = range(DAYS * PER_DAY).map((period) =>
    lessons.filter(({ duration }, at) => starts[at] <= period && period < starts[at] + duration),
  );
  for (const now of held) {
    for (const key of ["group", "teacher"] as const)
      ensure(
        new Set(now.map((lesson) => lesson[key])).size === now.length,
        `a ${key} is in two places`,
      );
    ensure(
      ROOMS.every((size, room) => now.filter((lesson) => lesson.room === room).length <= size),
      "too few rooms",
    );
  }
  const days = lessons.map(
    ({ group, subject }, at) => `${group} ${subject} ${Math.floor(starts[at] / PER_DAY)}`,
  );
  ensure(new Set(days).size === days.length, "a subject comes twice in a day");
  let gaps = 0;
  for (const teacher of range(TEACHERS)) {
    for (const day of range(DAYS)) {
      const busy = range(PER_DAY).filter((period) =>
        held[day * PER_DAY + period].some((lesson) => lesson.teacher === teacher),
      );
      if (busy.length > 0) gaps += busy.at(-1)! - busy[0] + 1 - busy.length;
    }
  }
  return gaps;
}
