// The part of saxen that is used here. It ships no types.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      handle: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: "closeTag" | "cdata" | "text", handle: (value: string, decode: Decode) => void): this;
    on(event: "error", handle: (error: Error) => void): this;
    parse(xml: string): Error | null;
  }
  export const decode: Decode;
}
