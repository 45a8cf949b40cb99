import { definePlugin } from "backtrail";
import { decodeWorkbook } from "../shared/table/xlsx.ts";
import { cutByColumns } from "./columns/method.ts";
import { DEFAULT_LIMIT } from "./cut-stock.ts";
import { explain } from "./explain.ts";
import { orderSchema } from "./order.ts";
import { problem } from "./problem.ts";
import { flags, read } from "./read.ts";
import { csv, svg, text } from "./render.ts";
import { verify } from "./verify.ts";
import { describe, draw, unit, why, whyNot } from "./words.ts";

export type { Bar, Cut, Order, Piece, Plan, Stock, Unit } from "./order.ts";
export { problem };

export default definePlugin({
  name: "stock-cutting",
  summary: "Cut a list of lengths from bars at the least cost",
  input: orderSchema,
  flags,
  maxFileMb: 64,
  decode: decodeWorkbook,
  read,
  limit: DEFAULT_LIMIT,
  problem,
  methods: { columns: { questions: ["solve"], run: cutByColumns } },
  auto: (_order, question) => (question === "solve" ? "columns" : undefined),
  refuse: (_order, { question }) =>
    question === "solve"
      ? undefined
      : "stock-cutting answers only solve: its search leaves out plans that cannot be the cheapest",
  explain,
  verify,
  describe,
  why,
  whyNot,
  draw,
  unit,
  text,
  svg,
  csv,
  examples: [
    {
      name: "longest first is not best",
      text: "900 800 2x750 700 650 550 400 350",
      flags: { stock: ["2000"] },
      status: "optimal",
      cost: 3,
    },
    {
      name: "six pieces",
      text: "4 3 4 1 7 8",
      flags: { stock: ["10"] },
      status: "optimal",
      cost: 3,
    },
    {
      name: "two offcuts on the shelf",
      text: "3x1200 2x850 2x1900",
      flags: { stock: ["6000@42.50", "2x2100@0"], kerf: "3", trim: "5", minOffcut: "500" },
      status: "optimal",
      cost: 42.5,
    },
    {
      name: "inches",
      text: "4x23-29/32 2x41-1/2",
      flags: { stock: ["8'"], kerf: "1/8" },
      status: "optimal",
      cost: 2,
    },
    {
      name: "no room for the trim",
      text: "96",
      flags: { stock: ["96"], trim: "0.25" },
      status: "infeasible",
    },
  ],
});
