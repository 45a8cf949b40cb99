import { describe, expect, test } from "vitest";
import { createCommand, parse, parseWithPlugin } from "./arguments.ts";
import { askCommand } from "./ask/options.ts";
import { root } from "./fixtures/command.ts";

const digits = `${root}packages/cli/src/fixtures/digits.ts`;
const parsed = (line) => parseWithPlugin(askCommand("solve"), line.replace("@", digits).split(" "));

describe("arguments", () => {
  test("flags may stand anywhere, and a plugin's own are kept apart", async () => {
    const result = await parsed("--seed 3 @ 5 --add-bits 1 --json --add-bits=2 6 --noise -n4");
    expect(result.words).toEqual(["5", "6"]);
    expect(result.options).toMatchObject({ seed: 3, json: true, n: 4 });
    expect(result.flags).toEqual({ addBits: ["1", "2"], noise: true });
    expect(result.source).toBe(digits);
  });

  test("words may begin with a dash", async () => {
    const result = await parsed("@ -3 -.5 -3x4 - --3-2 --better-than -7 -- -ing --json");
    expect(result.words).toEqual(["-3", "-.5", "-3x4", "-", "--3-2", "-ing", "--json"]);
    expect(result.options).toEqual({ betterThan: -7 });
  });

  test("a cap keeps every digit", async () => {
    const { options } = await parsed("@ --at-most 12157665459056928801");
    expect(options.atMost).toBe(12157665459056928801n);
  });

  test.each([
    ["@ --time-limt 3", "unknown flag --time-limt; did you mean --time-limit?"],
    ["@ --add-bit=3", "unknown flag --add-bit; did you mean --add-bits?"],
    ["@ -json", "unknown flag -json; did you mean --json?"],
    ["@ -ing", "unknown flag -ing; put -- before words that begin with a dash"],
    ["--add-bits 1 @", "unknown flag --add-bits; a plugin's own flags go after its name"],
    ["@ --svg", "--svg needs a value"],
    ["@ --svg --json", "--svg needs a value"],
    ["@ --json=yes", "--json takes no value"],
    ["@ --time-limit 5s", '--time-limit takes a number above 0, not "5s"'],
    ["@ --time-limit 0", '--time-limit takes a number above 0, not "0"'],
    ["@ --better-than 0x10", '--better-than takes a number, not "0x10"'],
    ["@ --threads 0", '--threads takes a whole number from 1 to 256, not "0"'],
    ["@ --threads 257", '--threads takes a whole number from 1 to 256, not "257"'],
    ["@ -n 1.5", '-n takes a whole number from 1 to 2^53 - 1, not "1.5"'],
    ["quens 8", 'unknown plugin "quens"; did you mean queens?'],
    ["cuont queens 8", 'unknown plugin "cuont"; did you mean count?'],
    ["constructor", 'unknown plugin "constructor"; see backtrail list'],
    ["./absent.ts", "./absent.ts: no such plugin file"],
  ])("%s is refused", async (line, message) => {
    await expect(parsed(line)).rejects.toMatchObject({ name: "UsageError", message });
  });

  test("a subcommand without a plugin refuses unknown flags too", () => {
    expect(() => parse(createCommand("list", ""), ["--everything"])).toThrow(
      "unknown flag --everything; see backtrail list --help",
    );
  });
});
