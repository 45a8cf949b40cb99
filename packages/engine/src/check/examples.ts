import type { Example, Plugin, RunResult } from "../contract/plugin.ts";
import { Replay } from "../model/replay.ts";
import { wordsOf } from "../plugin/words.ts";
import { digest } from "../values/digest.ts";
import type { Jury } from "./agreement.ts";
import { describeCrash, Violation } from "./findings.ts";
import { differs } from "./graph.ts";

/** How many positions of each input are put into words. */
const MOST_POSITIONS = 40;

function expectText(name: string, render: () => unknown): void {
  let shown: unknown;
  try {
    shown = render();
  } catch (error) {
    throw new Violation("examples", `${name} threw: ${describeCrash(error)}`);
  }
  if (typeof shown !== "string") throw new Violation("examples", `${name} returned no string`);
}

/** Throws a `Violation` where one of the `Words` fails on the first nodes of the tree. */
export function checkWords(plugin: Plugin, input: unknown): void {
  const { describe, why, whyNot, draw } = wordsOf(plugin, input);
  if (!describe && !why && !whyNot && !draw) return;
  const replay = new Replay(plugin.problem, input);
  const expectWords = (name: string, say: Parameters<Replay["look"]>[0]): void =>
    replay.look((state, moves, data) => {
      const before = digest(state);
      expectText(name, () => say(state, moves, data));
      if (digest(state) !== before) throw new Violation("examples", `${name} changed the state`);
    });
  let positions = 0;
  function visit(): void {
    positions++;
    if (draw) expectWords("draw", draw);
    if (whyNot && !replay.solution()) expectWords("whyNot", (...here) => whyNot(...here) ?? "");
    for (let index = 0; positions < MOST_POSITIONS && replay.has(index); index++) {
      const move = replay.move(index);
      if (describe) expectWords("describe", (state, _, data) => describe(move, state, data));
      if (replay.push(index)) {
        visit();
        replay.pop();
        continue;
      }
      positions++;
      if (why) expectWords("why", (state, _, data) => why(move, state, data) ?? "");
      if (draw) expectWords("draw", (...here) => draw(...here, move));
    }
  }
  visit();
}

/** Throws a `Violation` where a renderer fails on a result. */
export function checkRendering(plugin: Plugin, input: unknown, results: RunResult[]): void {
  const result = results.find(({ answer }) => answer !== undefined);
  const isDrawn = plugin.refuse?.(input, { question: "solve", svg: true }) === undefined;
  for (const name of result ? (["text", "svg", "csv"] as const) : []) {
    if (!plugin[name] || (name === "svg" && !isDrawn)) continue;
    expectText(name, () => plugin[name]!([result?.answer], input, result));
  }
}

/** Whether all that the example states could be compared. Throws a `Violation` where it is wrong. */
export function checkExpectations(example: Example, jury: Jury): boolean {
  const { problem } = jury;
  const [cost, count] = [jury.fact("cost"), jury.fact("count")];
  const solved = (problem.minimize ?? problem.maximize) ? "optimal" : "solved";
  const found = {
    status: cost === undefined ? cost : cost === null ? "infeasible" : solved,
    cost,
    count,
  };
  const stated = (["status", "cost", "count"] as const).filter(
    (name) => example[name] !== undefined,
  );
  for (const name of stated) {
    const [value, expected] = [found[name], example[name]];
    const isEqual =
      name === "cost" && cost !== null
        ? !differs(Number(value), Number(expected))
        : String(value) === String(expected);
    if (value === undefined || isEqual) continue;
    const instead = value === null ? "there is no solution" : `it is ${value}`;
    throw new Violation("examples", `the example states a ${name} of ${expected}, but ${instead}`);
  }
  return stated.every((name) => found[name] !== undefined);
}
