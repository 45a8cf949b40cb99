// Each job is a chain of operations on machines. Finish soonest.
import type { Task, Term } from "backtrail/constraints";
import { range } from "../../../shared/seeded.ts";
import { numbersIn, sum } from "../routes.ts";
import { ensure, type Family, isWithin, linesOf } from "./family.ts";

interface Operation {
  machine: number;
  duration: number;
}
interface Shop<Step> {
  machines: number;
  jobs: Step[][];
}

function makespanOf(jobs: (Operation & { start: number })[][]): number {
  for (const [index, job] of jobs.entries()) {
    let ready = 0;
    for (const { start, duration } of job) {
      ensure(isWithin(start, ready), `job ${index} starts an operation too early`);
      ready = start + duration;
    }
  }
  const free = new Map<number, number>();
  for (const { machine, start, duration } of jobs.flat().sort((a, b) => a.start - b.start)) {
    if (duration === 0) continue;
    ensure(start >= (free.get(machine) ?? 0), `machine ${machine} does two things at once`);
    free.set(machine, start + duration);
  }
  return Math.max(...jobs.flat().map(({ start, duration }) => start + duration));
}

/** Each operation may run on one of several machines. */
export const flexibleShop: Family<Shop<Operation[]>, { start: Term; machine: Term }[][]> = {
  read(text) {
    const [[, machines], ...rows] = linesOf(text).map(numbersIn);
    const jobs = rows.map((row) => {
      const take = (): number => row.shift()!;
      return range(take()).map(() =>
        range(take()).map(() => ({ machine: take() - 1, duration: take() })),
      );
    });
    return { machines, jobs };
  },
  model(m, { machines, jobs }) {
    const horizon = sum(
      jobs.flat().map((options) => Math.max(...options.map(({ duration }) => duration))),
    );
    const tasksOn = range(machines).map((): Task[] => []);
    const ends: Term[] = [];
    const plan = jobs.map((job) => {
      let end: Term | undefined;
      const steps = job.map((options) => {
        const start = m.int(0, horizon);
        const option = m.oneOf(options);
        for (const one of options)
          tasksOn[one.machine].push({ start, duration: one.duration, when: option.eq(one) });
        if (end) m.require(start.ge(end));
        end = start.plus(option.map(({ duration }) => duration));
        return { start, machine: option.map(({ machine }) => machine) };
      });
      ends.push(end!);
      return steps;
    });
    for (const tasks of tasksOn) m.require(m.noOverlap(tasks));
    m.minimize(m.max(ends));
    return plan;
  },
  verify: ({ jobs }, plan) =>
    makespanOf(
      jobs.map((job, index) =>
        job.map((options, step) => {
          const { machine, start } = plan[index][step];
          const option = options.find((one) => one.machine === machine);
          ensure(option, `operation ${step} of job ${index} is on a machine that cannot do it`);
          return { ...option, start };
        }),
      ),
    ),
};

export const jobShop: Family<Shop<Operation>, Term[][]> = {
  read(text) {
    const [[, machines], ...rows] = linesOf(text).map(numbersIn);
    const jobs = rows.map((row) =>
      range(row.length / 2).map((step) => ({
        machine: row[2 * step],
        duration: row[2 * step + 1],
      })),
    );
    return { machines, jobs };
  },
  model(m, { machines, jobs }) {
    const horizon = sum(jobs.flat().map(({ duration }) => duration));
    const tasks = jobs.map((job) => job.map((step) => ({ ...step, start: m.int(0, horizon) })));
    const endOf = ({ start, duration }: Operation & { start: Term }): Term => start.plus(duration);
    for (const job of tasks)
      for (let step = 1; step < job.length; step++)
        m.require(job[step].start.ge(endOf(job[step - 1])));
    for (const machine of range(machines))
      m.require(m.noOverlap(tasks.flat().filter((task) => task.machine === machine)));
    m.minimize(m.max(tasks.map((job) => endOf(job.at(-1)!))));
    return tasks.map((job) => job.map(({ start }) => start));
  },
  verify: ({ jobs }, starts) =>
    makespanOf(
      jobs.map((job, index) => job.map((step, at) => ({ ...step, start: starts[index][at] }))),
    ),
};
