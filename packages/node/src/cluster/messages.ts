// What lies in Redis, as JSON. It is data from outside, and is checked as it is read.
import {
  isCount,
  isPiece,
  type Piece,
  type Query,
  type Report,
  type Setup,
} from "../scale/protocol.ts";
import { type PackedSolved, packSolved, unpackSolved } from "../scale/packing.ts";
import { type Failure, toError } from "../scale/transport.ts";

/** Workers refuse an order of another version. */
export const PROTOCOL = 3;

/** What all the jobs of a run have in common. */
export interface Order {
  protocol: number;
  plugin: string;
  query: Query;
  /** Packed. */
  input: string;
  memoryMb: number | undefined;
  expected: Setup["expected"];
}

/** JSON has no Infinity, which `betterThan` and `memoryMb` may be. */
export function writeOrder(order: Order): string {
  return JSON.stringify(order, (_, value: unknown) =>
    value === Infinity || value === -Infinity ? Math.sign(value) * Number.MAX_VALUE : value,
  );
}

export function readOrder(text: string): Order {
  const order = JSON.parse(text) as Order;
  if (order.protocol !== PROTOCOL)
    throw new Error("the run was started by another version of Backtrail");
  const isWhole =
    typeof order.plugin === "string" &&
    typeof order.expected?.behaviour === "string" &&
    ["solve", "count"].includes(order.query?.question);
  if (!isWhole) throw new Error("the run's description is damaged");
  return order;
}

/** A job's name is its plugin's. */
export interface JobData {
  piece: Piece;
  /** The best cost so far. */
  cost?: number;
  /** What is left of the node limit. */
  nodes?: number;
  ms: number;
}

export function checkJob({ name, data }: { name: string; data: JobData }, order: Order): JobData {
  if (name !== order.plugin) throw new Error("the job names another plugin than its run");
  const { piece, cost = 0, nodes = 0, ms } = data;
  if (!isPiece(piece) || !Number.isFinite(cost) || !isCount(nodes) || !isCount(ms)) {
    throw new Error("the job is damaged");
  }
  return data;
}

export type JobResult =
  | (Omit<Report, "best" | "solutions" | "kept"> & { best?: PackedSolved })
  | { failure: Failure };

export function toResult({ count, nodes, best, given, stopped, notices }: Report): JobResult {
  return { count, nodes, best: best && packSolved(best), given, stopped, notices };
}

/** Throws what the job threw. */
export function toReport(result: JobResult): Report {
  if ("failure" in result) throw toError(result.failure);
  const { count, nodes, best, given, stopped, notices = [] } = result;
  const areSentences = Array.isArray(notices) && notices.every((each) => typeof each === "string");
  if (!isCount(count) || !isCount(nodes) || !given.every(isPiece) || !areSentences) {
    throw new Error("a worker's result is damaged");
  }
  return { count, nodes, best: best && unpackSolved(best), given, stopped, notices, solutions: [] };
}
