import { availableParallelism, cpus, totalmem } from "node:os";

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const processor = `${cpus()[0]?.model.trim() ?? process.arch}, ${availableParallelism()} cores`;
  return `Node ${process.versions.node} on ${process.platform}, ${processor}, ${memory}`;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
