// scripts/differential.js runs many more of these programs, and lists any one of them.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { disagreement } from "./differential.ts";
import { oraclesAgree } from "./random/oracles.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const FIRST = 2000 * SCALE * Number(process.env.PROPERTY_SEED ?? 0);
const seeds = (length) => Array.from({ length: length * SCALE }, (_, at) => FIRST + at);

const drafts = fileURLToPath(new URL("../src/immer.ts", import.meta.url));
const { withDrafts } = existsSync(drafts) ? await import(drafts) : {};

const firstFailures = (length, options) =>
  seeds(length)
    .flatMap((seed) => disagreement(seed, options) ?? [])
    .slice(0, 5);

test("an undo log, a reducer and replay from the start agree on the random programs", () => {
  expect(seeds(200).filter((seed) => !oraclesAgree(seed, { withDrafts }))).toEqual([]);
}, 0);

test("random programs agree with plain recursion", () => {
  expect(firstFailures(2000, { withDrafts })).toEqual([]);
}, 0);

test("those whose objects gain hidden properties agree, or are refused", () => {
  expect(firstFailures(200, { withDrafts, hidden: true })).toEqual([]);
}, 0);
