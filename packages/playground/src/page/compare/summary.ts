import { isSameCost, type Verdict } from "../../protocol.ts";
import { counted, formatNumber, formatRough } from "../shared/format.ts";
import type { Headline } from "../shared/headline.ts";

function agree(one: Verdict, other: Verdict): boolean {
  const sameCost = isSameCost(one.cost ?? 0, other.cost ?? 0);
  return one.status === other.status && one.count === other.count && sameCost;
}

export function summarise(one: Verdict, other: Verdict, watchable: string[]): Headline {
  if (one.status === "stopped" || other.status === "stopped") {
    return { tone: "stopped", title: "Stopped", detail: "Only finished runs can be compared" };
  }
  if (!agree(one, other)) {
    return {
      tone: "stopped",
      title: "The answers differ",
      detail: "A key, a bound or a method is wrong: backtrail check says which",
    };
  }
  const [less, more] = [one, other].sort((a, b) => a.stats.nodes - b.stats.nodes);
  const [few, many] = [less.stats.nodes, more.stats.nodes];
  const title = "The answers agree";
  // Other strategies count only the states that they expand, and a method counts what it likes.
  if (![one, other].every(({ strategy }) => watchable.includes(strategy)))
    return { tone: "good", title };
  if (few === many) return { tone: "good", title, detail: `Both visit ${counted(few, "node")}` };
  const ratio = many / few >= 1.1 ? `, ${formatRough(many / few)} times as many` : "";
  const detail = `${less.strategy} visits ${counted(few, "node")}; ${more.strategy} visits ${formatNumber(many)}${ratio}`;
  return { tone: "good", title, detail };
}
