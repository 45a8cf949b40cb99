import { expect, test } from "vitest";
import { refusalOf } from "../shared/fixtures/brute-force.ts";
import { splitGenerated } from "./pisinger.ts";
import { readKnapsack } from "./read.ts";

const ITEMS = [
  { value: 1200, weight: 2.5 },
  { value: 7, weight: 3 },
];
const GENERATED =
  "knapPI_1_2_1000_1\nn 2\nc 10\nz 1207\ntime 0.00\n1,1200,2.5,1\n2,7,3,1\n-----\n\n";

test.each([
  "2 10\n1200 2.5\n7 3",
  "2 10\n1200 2.5\n7 3\n 1 1\n",
  "2\n10\n\n1200\t2.5 # first\n7\t3",
  "2 10 1200 2.5 7 3",
  "2,10\n1200,2.5\n7,3",
  "weight,profit\n2.5,1200\n3,7\ncapacity,10",
  GENERATED,
])("%j is two items", (text) => {
  expect(readKnapsack(text)).toEqual({ capacity: 10, items: ITEMS });
});

test.each([
  "name,value,weight\ntent,1200,2.5\nstove,7,3",
  "Packing list\n\nItem;Weight (kg);Value [€];Note\ntent;2,5;1.200,00;big\n;;;\nstove;3;7;\nTotal;5,5;1207;",
  'Name,Price,Weight\ntent,"$1,200.00",2.5 kg\nstove,$7,3 kg',
  "```csv\nname,value,weight\ntent,1200,2.5\nstove,7,3\n```",
  "thing\tvalue\tweight_kg\ntent\t1200\t2.5\nstove\t7\t3",
  "name   value  weight\ntent    1200     2.5\nstove      7       3",
])("%j is two named items", (text) => {
  const items = ITEMS.map((item, index) => ({ name: ["tent", "stove"][index], ...item }));
  expect(readKnapsack(text, { capacity: "10" })).toEqual({ capacity: 10, items });
});

test("the flag overrides a file's capacity", () => {
  expect(readKnapsack("1 10\n1 1", { capacity: "4.5" }).capacity).toBe(4.5);
});

test("a file of the generator's holds many instances", () => {
  expect(splitGenerated(GENERATED.repeat(3)).map((text) => readKnapsack(text).capacity)).toEqual([
    10, 10, 10,
  ]);
});

test.each([
  ["3 10\n1 2\n3 4", /^3: the items end after 2 of the 3 items/],
  ["3 10\n1 2\n3 4\n1 0 1", /^4: the items end after 2 of the 3 items/],
  ["2 10\n1 2\n3", /^3: expected an item's value and weight, but found 1 number/],
  ["1 10\n1 2\n3 4", /^3: "3" follows the last/],
  ["1 10\n1 -2", /^2: a weight must be at least 0/],
  ["1 10\n1 2,5", /^2: a weight must be a number/],
  ["999999999 10", /^1: the number of items must be from 0 to 200000/],
  [GENERATED.replace("2,7,3,1\n", ""), /^7: found 1 item, but 2 were announced/],
  ["name,value,weight", /^1: no items follow/],
  ["tent,5,3", /^1: expected a header/],
  ["name,value,weight\ntent,5,3", /give --capacity/],
  ["name,value,weight\ntent,5,", /^2: row 2, column C \(weight\): the weight is missing/],
  ["name,value,weight\ntent,5,2,5", /^2: row 2, column D: "5" is past the last heading/],
  ["name,value,weight\na,5,2 kg\nb,5,300 g", /^3: .* another unit/],
  ["name;value;weight\na;1,200;2", /^2: .* ambiguous/],
  ["name,value,weight,weight\na,1,2,3", /^1: two columns could give the weight/],
])("%j is refused", (text, message) => {
  expect(refusalOf(readKnapsack, text)).toMatch(message);
});
