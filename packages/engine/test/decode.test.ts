import { expect, test } from "vitest";
import { decodeFile } from "#engine";

const utf16 = (text) => Buffer.from(text, "utf16le");
const single = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8", Buffer.from("café €5"), undefined],
  ["UTF-8 with a mark", Buffer.from("\uFEFFcafé €5"), undefined],
  ["UTF-16", utf16("\uFEFFcafé €5"), "UTF-16LE"],
  ["UTF-16 without a mark", utf16("café €5"), "UTF-16LE"],
  ["big-endian UTF-16", utf16("\uFEFFcafé €5").swap16(), "UTF-16BE"],
  ["big-endian UTF-16 without a mark", utf16("café €5").swap16(), "UTF-16BE"],
  ["Windows-1252", single("caf\xe9 \x805"), "windows-1252"],
])("decodes %s", async (_, bytes, taken) => {
  const { text, notice } = await decodeFile({}, bytes);
  expect([text, notice?.match(/^read as (\S+):/)[1]]).toEqual(["café €5", taken]);
});

test.each(["utf8", "latin1"])("one accent at the end of a long file tells %s", async (encoding) => {
  const text = `${"rail,450,2\n".repeat(100_000)}café`;
  expect((await decodeFile({}, Buffer.from(text, encoding))).text.slice(-6)).toBe("2\ncafé");
});

test.each(["BM1,3000,2\n90°,450,1", "804,½", "rail,450,2\n\x1a"])(
  "reads the short list %j in any of them",
  async (text) => {
    for (const bytes of [Buffer.from(text), single(text), utf16(text), utf16(text).swap16()]) {
      expect((await decodeFile({}, bytes)).text).toBe(text);
    }
  },
);

test("gives one kind of line break", async () => {
  expect((await decodeFile({}, single("a\r\nb\rc\n"))).text).toBe("a\nb\nc\n");
});

test.each([
  ["windows-1251", single("\xd1\xee\xf1\xed\xe0"), "Сосна"],
  ["Shift_JIS", single("\x8f\xbc"), "松"],
  ["utf-16le", utf16("8"), "8"],
  ["windows-1251", Buffer.from("\uFEFFСосна"), "Сосна"],
])("takes %s when it is given, unless there is a mark", async (encoding, bytes, text) => {
  expect(await decodeFile({}, bytes, encoding)).toEqual({ text });
});

test.each([
  [Uint8Array.of(0x89, 0x50, 0, 0, 0, 13), undefined, "not a text file"],
  [Uint8Array.of(1, 0, 0, 0, 0, 13), undefined, "not a text file"],
  [single("caf\xe9"), "utf-8", "not a text file in UTF-8"],
  [single("8"), "cyrilic", '--encoding takes a name such as windows-1251, not "cyrilic"'],
])("refuses %o as %s", async (bytes, encoding, message) => {
  await expect(decodeFile({}, bytes, encoding)).rejects.toThrow(message);
});
