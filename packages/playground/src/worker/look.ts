import { Replay, wordsOf } from "#engine";
import type { Plugin } from "backtrail";
import type { Jobs, Look } from "../protocol.ts";
import { draw } from "./draw.ts";
import { read } from "./read.ts";

interface Place {
  key: string;
  plugin: Plugin;
  input: unknown;
  replay: Replay;
  path: number[];
}

/** Where the last look stood, since the next one is mostly a step away. */
let last: Place | undefined;

export async function look({ path, ...asked }: Jobs["look"]["request"]): Promise<Look> {
  const key = JSON.stringify(asked);
  if (last?.key !== key) {
    const { plugin, input } = await read(asked);
    last = { key, plugin, input, replay: new Replay(plugin.problem, input), path: [] };
  }
  const { plugin, input, replay, path: walked } = last;
  const parting = walked.findIndex((index, depth) => index !== path[depth]);
  while (parting >= 0 && walked.length > parting) {
    walked.pop();
    replay.pop();
  }
  for (const index of path.slice(walked.length)) if (replay.push(index)) walked.push(index);

  // A move that fails leaves the position as it was.
  const hasFailed = walked.length < path.length;
  const failed = hasFailed ? replay.move(path.at(-1)!) : undefined;
  const words = wordsOf(plugin, input);
  const svg = replay.look((...here) => words.draw?.(...here, failed));
  if (hasFailed)
    return { svg, why: replay.look((state, _, data) => words.why?.(failed, state, data)) };
  const found = replay.solution();
  if (!found) {
    const obstacle = path.length === 0 && !replay.has(0) ? plugin.explain?.(input) : undefined;
    const why = obstacle ? `There is no solution: ${obstacle}.` : undefined;
    return { svg, why: why ?? replay.look((...here) => words.whyNot?.(...here)) };
  }
  plugin.verify(input, found.answer);
  const drawing = draw({ plugin, input, question: "solve" }, [found]);
  return { svg: svg ?? drawing.narrowSvg ?? drawing.svg, solution: drawing.text };
}
