// A job shop, for the OR-Library's files: tuned, and as a beginner writes it.
import { defineProblem } from "backtrail";
import { range } from "../../shared/seeded.ts";
import { numbersIn, sum } from "./routes.ts";

/** Task `job * machines + step` takes `time` on `machine`, and has `tail` to go with its own. */
export interface Shop {
  jobs: number;
  machines: number;
  machine: Int32Array;
  time: Int32Array;
  tail: number[];
}

type Progress<List> = Record<"next" | "jobEnd" | "machineEnd", List>;
type State = Progress<Int32Array | Uint8Array> & { left: number; work: Int32Array };

export function readShop(text: string): Shop {
  const [jobs, machines, ...pairs] = numbersIn(text.replace(/#.*/g, ""));
  const tasks = range(jobs * machines);
  const machine = Int32Array.from(tasks, (task) => pairs[2 * task]);
  const time = Int32Array.from(tasks, (task) => pairs[2 * task + 1]);
  const tail = tasks.map((task) => sum(time.slice(task, task - (task % machines) + machines)));
  return { jobs, machines, machine, time, tail };
}

function runTask(
  state: Progress<Record<number, number>>,
  job: number,
  { machines, machine, time }: Shop,
): number {
  const task = job * machines + state.next[job]++;
  state.jobEnd[job] = state.machineEnd[machine[task]] =
    Math.max(state.jobEnd[job], state.machineEnd[machine[task]]) + time[task];
  return task;
}

function busiest(
  { next, jobEnd, machineEnd, work }: State,
  { jobs, machines, tail }: Shop,
): number {
  let end = 0;
  for (let job = 0; job < jobs; job++)
    end = Math.max(
      end,
      jobEnd[job] + (next[job] < machines ? tail[job * machines + next[job]] : 0),
    );
  for (let each = 0; each < machines; each++) end = Math.max(end, machineEnd[each] + work[each]);
  return end;
}

/** Active schedules only: the moves are the jobs that compete for the machine on which a task could end first. */
export const shop = defineProblem<State, Shop>({
  initial: ({ jobs, machines, machine, time }) => ({
    left: jobs * machines,
    next: new Uint8Array(jobs),
    jobEnd: new Int32Array(jobs),
    machineEnd: new Int32Array(machines),
    work: Int32Array.from(range(machines), (each) =>
      sum(time.filter((_, task) => machine[task] === each)),
    ),
  }),
  moves({ next, jobEnd, machineEnd }, offer, { jobs, machines, machine, time }) {
    let soonest = 1e9;
    let contested = 0;
    for (let job = 0; job < jobs; job++) {
      if (next[job] === machines) continue;
      const task = job * machines + next[job];
      const end = Math.max(jobEnd[job], machineEnd[machine[task]]) + time[task];
      if (end >= soonest) continue;
      soonest = end;
      contested = machine[task];
    }
    for (let job = 0; job < jobs; job++) {
      if (
        next[job] < machines &&
        machine[job * machines + next[job]] === contested &&
        jobEnd[job] < soonest
      )
        offer(job);
    }
  },
  apply(state, job, data) {
    const task = runTask(state, job, data);
    state.work[data.machine[task]] -= data.time[task];
    state.left--;
  },
  isGoal: ({ left }) => left === 0,
  key: ["next", "jobEnd", "machineEnd"],
  minimize: { score: busiest, scoreBound: busiest },
});

export const beginnersShop = defineProblem<Progress<number[]>, Shop>({
  initial: ({ jobs, machines }) => ({
    next: range(jobs).fill(0),
    jobEnd: range(jobs).fill(0),
    machineEnd: range(machines).fill(0),
  }),
  moves({ next }, offer, { machines }) {
    next.forEach((done, job) => done < machines && offer(job));
  },
  apply(state, job, data) {
    runTask(state, job, data);
  },
  isGoal: ({ next }, { machines }) => next.every((done) => done === machines),
  minimize: { score: ({ jobEnd }) => Math.max(...jobEnd) },
});
