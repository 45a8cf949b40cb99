import { assignments } from "./assignment/kind.ts";
import { packing } from "./packing/kind.ts";
import { rounds } from "./routes/search.ts";
import { schedules } from "./schedule/kind.ts";
import type { Kind } from "./structure.ts";

/** The most particular first. Each is tried once those before it have proved not to fit, or have found no plan. */
export const KINDS: readonly Kind[] = [rounds, packing, schedules, assignments];
