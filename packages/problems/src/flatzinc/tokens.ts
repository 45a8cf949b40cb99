import { InputError } from "backtrail";

const SPACE = /(?:\s+|%.*|\/\*[^]*?\*\/)*/y;
const TOKEN =
  /[A-Za-z_]\w*|::|\.\.|[()[\]{},:;=]|[-+]?(?:0x[\da-fA-F]+|0o[0-7]+|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)|"(?:[^"\\\n]|\\.)*"/y;

/** Half of all tokens are one of these, straight after another token. */
const SIGNS = /* @__PURE__ */ new Set("()[],;");

/** FlatZinc's words, numbers and signs, one at a time. */
export class Tokens {
  /** The token at hand. It is empty at the end. */
  text = "";
  private readonly source: string;
  private start = 0;
  private end = 0;
  private lineNumber = 1;
  private lineStart = 0;
  private lineEnd: number;

  constructor(source: string) {
    this.source = source;
    this.lineEnd = source.indexOf("\n");
    this.take();
  }

  get line(): number {
    while (this.lineEnd >= 0 && this.lineEnd < this.start) {
      this.lineNumber++;
      this.lineStart = this.lineEnd + 1;
      this.lineEnd = this.source.indexOf("\n", this.lineStart);
    }
    return this.lineNumber;
  }

  get isName(): boolean {
    const first = this.text.charCodeAt(0);
    return first === 95 || ((first | 32) >= 97 && (first | 32) <= 122);
  }

  get isNumber(): boolean {
    const first = this.text.charCodeAt(0);
    return (first >= 48 && first <= 57) || first === 43 || first === 45;
  }

  /** Gives the token at hand, and goes on to the next. */
  take(): string {
    const { source, text } = this;
    this.start = this.end;
    const next = source[this.start];
    if (SIGNS.has(next)) {
      this.end++;
      this.text = next;
      return text;
    }
    if (!(next > "/" && next <= "~")) {
      SPACE.lastIndex = this.start;
      SPACE.test(source);
      this.start = SPACE.lastIndex;
    }
    TOKEN.lastIndex = this.start;
    if (TOKEN.test(source)) this.end = TOKEN.lastIndex;
    else if (this.start === source.length) this.end = this.start;
    else {
      const sign = String.fromCodePoint(source.codePointAt(this.start)!);
      throw this.error(`${JSON.stringify(sign)} is not FlatZinc. ${COMPILE_FIRST}`);
    }
    this.text = source.slice(this.start, this.end);
    return text;
  }

  is(text: string): boolean {
    return this.text === text;
  }

  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.take();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.expected(`"${text}"`);
  }

  name(): string {
    if (!this.isName) throw this.expected("a name");
    return this.take();
  }

  /** Items with commas between them, up to a closing sign. */
  list<Item>(close: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(close)) {
      items.push(item());
      if (this.text !== close && !this.accept(",")) throw this.expected(`"," or "${close}"`);
    }
    return items;
  }

  expected(what: string): InputError {
    const found = this.text === "" ? "the end of the file" : JSON.stringify(this.text.slice(0, 40));
    return this.error(`expected ${what}, but found ${found}`);
  }

  error(message: string): InputError {
    const { line } = this;
    return new InputError(message, { line, column: this.start - this.lineStart + 1 });
  }
}

export const COMPILE_FIRST =
  "Run a MiniZinc model through minizinc --solver minizinc/backtrail.msc";
