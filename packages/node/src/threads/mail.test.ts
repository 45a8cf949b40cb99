import { expect, test } from "vitest";
import { newLog, threadAt } from "./mail.ts";

function threads(count) {
  const log = newLog();
  return Array.from({ length: count }, (_, index) => threadAt({ index, count, log }));
}

const heardBy = (thread) => thread.receive().map((message) => Array.from(message));

test("each of the others hears a message once", () => {
  const [first, second, third] = threads(3);
  first.send([1, -Infinity, 2 ** 52 + 1]);
  second.send([]);
  expect([first, second, third].map(heardBy)).toEqual([
    [[]],
    [[1, -Infinity, 2 ** 52 + 1]],
    [[1, -Infinity, 2 ** 52 + 1], []],
  ]);
  expect([first, second, third].map(heardBy)).toEqual([[], [], []]);
});

test("what is not a list of numbers is refused, and the mail goes on", () => {
  const [writer, reader] = threads(2);
  for (const message of [5, { cost: 3 }, ["a"], [1n]])
    expect(() => writer.send(message)).toThrow("thread.send takes an array of numbers");
  writer.send([7]);
  expect(heardBy(reader)).toEqual([[7]]);
});

test("a slow reader loses messages, but hears none in part, twice or out of order", () => {
  const [writer, reader] = threads(2);
  const heard = [];
  for (let sent = 0; sent < 300; sent++) {
    writer.send(Array(1 + 97 * sent).fill(sent));
    if (sent % 37 === 0) heard.push(...reader.receive());
  }
  writer.send(Array(1 << 20).fill(300));
  heard.push(...reader.receive());
  expect(heard.length).toBeLessThan(300);
  expect(heard.at(-1)[0]).toBe(299);
  heard.forEach((message, at) => {
    expect(message.filter((number) => number === message[0])).toHaveLength(1 + 97 * message[0]);
    expect(message[0]).toBeGreaterThan(heard[at - 1]?.[0] ?? -1);
  });
});
