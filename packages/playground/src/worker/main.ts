// A worker does one job at a time, and may be given another once it has answered.
import { match } from "ts-pattern";
import type { Jobs, Kind, Live, Order, Reply } from "../protocol.ts";
import { describeFailure } from "./failure.ts";
import { look } from "./look.ts";
import { open } from "./opening.ts";
import { decode, describe, inspect, suggest } from "./read.ts";
import { solve } from "./solve.ts";
import { watch } from "./watch.ts";

const signal = { aborted: false };

function reply(message: Reply): void {
  postMessage(message);
}

function perform(order: Exclude<Order, "stop">): Promise<Jobs[Kind]["response"]> {
  const context = { signal, report: (live: Live): void => reply({ live }) };
  return match(order)
    .with({ kind: "describe" }, ({ request }) => describe(request.plugin))
    .with({ kind: "decode" }, ({ request }) => decode(request))
    .with({ kind: "open" }, ({ request }) => open(request))
    .with({ kind: "suggest" }, ({ request }) => suggest(request))
    .with({ kind: "look" }, ({ request }) => look(request))
    .with({ kind: "inspect" }, ({ request }) => inspect(request))
    .with({ kind: "solve" }, ({ request }) => solve(request, context))
    .with({ kind: "watch" }, ({ request }) => watch(request, context))
    .exhaustive();
}

addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  signal.aborted = order === "stop";
  if (order === "stop") return;
  try {
    reply({ response: await perform(order) });
  } catch (error) {
    reply({ failure: await describeFailure(error) });
  }
});
