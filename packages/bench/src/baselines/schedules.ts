export interface Machine {
  load: number;
  jobs: number[];
}

export interface Workshop {
  durations: number[];
  machines: number;
  deadline: number;
}

export function idleMachines(machines: number): Machine[] {
  return Array.from({ length: machines }, () => ({ load: 0, jobs: [] }));
}

function assign(workshop: Workshop, job: number, machines: Machine[]): number {
  if (job === workshop.durations.length) return 1;
  let total = 0;
  for (let index = 0; index < machines.length; index++) {
    const load = machines[index].load + workshop.durations[job];
    if (load > workshop.deadline) continue;
    const next = machines.slice();
    next[index] = { load, jobs: [...machines[index].jobs, job] };
    total += assign(workshop, job + 1, next);
  }
  return total;
}

/** The ways to share out the jobs within the deadline. Each step copies only the path to what it changes. */
export function countSchedules(workshop: Workshop): number {
  return assign(workshop, 0, idleMachines(workshop.machines));
}
