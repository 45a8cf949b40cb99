import { describe, expect, test } from "vitest";
import { parseNumber, readInteger, readNumber, readOnlyInteger } from "./numbers.ts";
import { element, escapeXml, label, labelWidth, svgDocument } from "./svg.ts";
import { grouped, plural, table } from "./text.ts";
import { LIST_WORD, quote, words, wordsByLine } from "./words.ts";

describe("svg", () => {
  test("text stays text", () => {
    expect(label("<b>&", 1, 2)).toBe('<text x="1" y="2">&lt;b&gt;&amp;</text>');
    expect(element("g", { id: `"'`, x: 1 / 3, y: undefined })).toBe(
      '<g id="&quot;&#39;" x="0.333"/>',
    );
  });

  test("characters that XML cannot hold are replaced, and no others", () => {
    expect(escapeXml("a\0\x1b\ud800\uffff\t♠🂡")).toBe("a\ufffd\ufffd\ufffd\ufffd\t♠🂡");
  });

  test("a document has a view box, a title and a background", () => {
    expect(svgDocument({ title: "a<b", width: 30, height: 20 }, [])).toMatch(
      /viewBox="0 0 30 20".*<title>a&lt;b<\/title>\n<rect width="30" height="20" fill=/s,
    );
  });
});

describe("words", () => {
  test("know their place, and skip comments and empty lines", () => {
    expect(wordsByLine("# note\r\n a  b#c # d\r\re")).toEqual([
      [
        { text: "a", line: 2, column: 2 },
        { text: "b#c", line: 2, column: 5 },
      ],
      [{ text: "e", line: 4, column: 1 }],
    ]);
  });

  test("a spreadsheet's error is no comment", () => {
    const found = words("#DIV/0! 4\n1 #N/A #note");
    expect(found.map((word) => word.text)).toEqual(["#DIV/0!", "4", "1", "#N/A"]);
  });

  test("a list may have commas and semicolons", () => {
    expect(words("a,b; c", LIST_WORD).map((word) => word.text)).toEqual(["a", "b", "c"]);
  });

  test("a quotation is short, and shows what is invisible", () => {
    expect(quote("a\n\u200b")).toBe(String.raw`"a\n\u{200b}"`);
    expect(quote("x".repeat(500))).toHaveLength(43);
  });
});

describe("numbers", () => {
  test("only decimals are numbers", () => {
    expect(["12", "-.5", "1e3", "−2", "-0"].map(parseNumber)).toEqual([12, -0.5, 1000, -2, 0]);
    for (const text of ["", " ", "0x10", "Infinity", "1e999", "1,5", "12abc", "."]) {
      expect(parseNumber(text)).toBeUndefined();
    }
  });

  test("a message names the value, the cause and the place", () => {
    const [word] = words("\n 2.5");
    expect(() => readInteger(word, "the size")).toThrow(
      expect.objectContaining({
        message: 'the size must be a whole number, not "2.5"',
        line: 2,
        column: 2,
      }),
    );
    expect(() => readNumber(word, "the size", { min: 3 })).toThrow("at least 3");
    expect(() => readInteger({ text: "9007199254740993" }, "it")).toThrow("2^53");
    expect(() => readOnlyInteger(words("8 9"), "the size", {})).toThrow('"9" follows');
  });
});

describe("text", () => {
  test("a table is aligned", () => {
    const rows = [
      [1, "a\nb", "x"],
      [100, "c"],
    ];
    expect(table(rows, "r")).toBe("  1  a b  x\n100  c");
  });

  test.each([
    ["e\u0301e\u0301", 2],
    ["本棚", 4],
    ["👩‍🔧", 2],
    ["𝒜", 1],
  ])("%s takes %i cells, in a table and in a picture", (name, cells) => {
    const room = " ".repeat(5 - cells);
    expect(
      table(
        [
          [name, name],
          ["plank", "plank"],
        ],
        "lr",
      ),
    ).toBe(`${name}${room}  ${room}${name}\nplank  plank`);
    expect(labelWidth(name)).toBe(labelWidth("x".repeat(cells)));
  });

  test("amounts", () => {
    expect(grouped(-1234.56789)).toBe("-1,234.56789");
    expect([plural(1, "tile"), plural(1000n, "tile")]).toEqual(["1 tile", "1,000 tiles"]);
  });
});
