// scripts/differential.js runs many more of these programs, and lists any one of them.
import { expect, test } from "vitest";
import { withDrafts } from "backtrail/immer";
import { disagreement } from "./differential.ts";
import { oraclesAgree } from "./random/oracles.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const FIRST = 2000 * SCALE * Number(process.env.PROPERTY_SEED ?? 0);
const seeds = (length) => Array.from({ length: length * SCALE }, (_, at) => FIRST + at);

const firstFailures = (length, options) =>
  seeds(length)
    .flatMap((seed) => disagreement(seed, options) ?? [])
    .slice(0, 5);

test("an undo log, a reducer and replay from the start agree on the random programs", () => {
  expect(seeds(200).filter((seed) => !oraclesAgree(seed, { withDrafts }))).toEqual([]);
}, 0);

test("random programs agree with plain recursion", () => {
  expect(firstFailures(1500, { withDrafts })).toEqual([]);
}, 0);

test("so they do while their first nodes are checked", () => {
  expect(firstFailures(200, { withDrafts, checks: true })).toEqual([]);
}, 0);

test("those whose objects gain hidden properties agree, or are refused", () => {
  expect(firstFailures(200, { withDrafts, hidden: true })).toEqual([]);
}, 0);
