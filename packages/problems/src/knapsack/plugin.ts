import { definePlugin } from "backtrail";
import { tableFlags } from "../shared/table/flags.ts";
import { decodeWorkbook } from "../shared/table/xlsx.ts";
import { packFromCore } from "./method.ts";
import { knapsackInput } from "./input.ts";
import { splitGenerated } from "./pisinger.ts";
import { problem } from "./problem.ts";
import { readKnapsack } from "./read.ts";
import { packingsToText, packingToSvg } from "./render.ts";
import { ITEMS } from "./spreadsheet.ts";
import { verifyPacking } from "./verify.ts";
import { describe, draw } from "./words.ts";

export type { KnapsackAnswer, KnapsackInput, KnapsackItem } from "./input.ts";
export { problem };

export default definePlugin({
  name: "knapsack",
  summary: "Pack the most value within a weight limit",
  input: knapsackInput,
  flags: {
    capacity: { type: "string", help: "the most that the packed items may weigh" },
    decimal: { type: "string", help: '"point" or "comma", where a table\'s numbers leave it open' },
    ...tableFlags(ITEMS),
  },
  maxFileMb: 64,
  decode: decodeWorkbook,
  split: splitGenerated,
  read: readKnapsack,
  problem,
  methods: { core: { questions: ["solve"], run: packFromCore } },
  auto: (_, question) => (question === "solve" ? "core" : undefined),
  verify: verifyPacking,
  describe,
  draw,
  unit: () => "in value",
  text: packingsToText,
  svg: packingToSvg,
  examples: [
    {
      name: "a camping trip",
      text: "name,value,weight\ntent,9,4\nstove,20,8\nwater,17,8\ncamera,7,3\nrope,20,8\nlamp,10,4\nbook,10,3",
      flags: { capacity: "17" },
      status: "optimal",
      cost: 40,
      count: 52,
    },
    {
      name: "four items",
      text: "4 10\n10 5\n40 4\n30 6\n50 3",
      status: "optimal",
      cost: 90,
      count: 10,
    },
    {
      name: "a day's hike",
      text: "name,value,weight,quantity\nwater,9,1.1,2\nstove,5,0.9,1\ncamera,7.5,1.3,1\nmap,4,0.1,1",
      flags: { capacity: "3.6" },
      status: "optimal",
      cost: 29.5,
      count: 22,
    },
  ],
});
