import { BOXED, FLOAT, type Fields } from "./fields.ts";
import { ID_TAG } from "./interner.ts";
import type { Layout } from "./layout.ts";

type Macro = (...names: string[]) => string;

/** For each method of `Fields`, its code, from the names of its arguments. `measure` stays a call. */
type Macros = {
  [
    Name in keyof Fields as Fields[Name] extends (...values: never) => unknown
      ? Exclude<Name, "measure">
      : never
  ]: Fields[Name] extends (...values: infer Values) => unknown
    ? (...names: { [Index in keyof Values]: string }) => string
    : never;
};

const field = (state: string, name: string): string => `${state}[${JSON.stringify(name)}]`;

const put: Macro = (value, at, words, floats, boxes) => `{
  const $ = ${value};
  if (typeof $ !== "number") {
    ${words}[${at}] = ${BOXED};
    while (${boxes}.length < ${at}) ${boxes}.push(undefined);
    ${boxes}[${at}] = $;
  } else if (Object.is($, $ | 0) && ($ | 1) !== ${FLOAT}) ${words}[${at}] = $;
  else { ${words}[${at}] = ${FLOAT}; ${floats}[${at}] = $; }
}`;

const get: Macro = (at, words, floats, boxes) =>
  `((${words}[${at}] | 1) !== ${FLOAT} ? ${words}[${at}] : ${words}[${at}] === ${FLOAT} ? ${floats}[${at}] : ${boxes}[${at}])`;

const encode: Macro = (value, target, method) => `{
  const $ = ${value};
  ${target} = typeof $ === "number" && Object.is($, $ | 0) && $ >> 28 !== ${ID_TAG} ? $ : ${method}($);
}`;

const decode: Macro = (word, target, interner) =>
  `{ const $ = ${word}; ${target} = $ >> 28 !== ${ID_TAG} ? $ : ${interner}.decode($); }`;

function macrosOf(layout: Layout, blockSize: number): Macros {
  const { names, values, typed, dominance, keyValues, restValues } = layout;
  const each = <Item>(
    items: readonly Item[],
    code: (item: Item, index: number) => string,
  ): string => `{ ${items.map(code).join("\n")} }`;
  const any = (tests: string[]): string => `(${tests.join(" || ") || "false"})`;
  const keyAt = dominance.length * 2;
  const blockWords = Array.from({ length: blockSize }, (_, index) => values.length + index);
  return {
    put,
    get,
    save: (state, at, ...stack) =>
      each(values, (name, index) => put(field(state, name), `(${at} + ${index} | 0)`, ...stack)),
    restore: (state, at, ...stack) =>
      each(
        values,
        (name, index) => `${field(state, name)} = ${get(`(${at} + ${index} | 0)`, ...stack)};`,
      ),
    areNarrow: (state) =>
      `!${any(values.map((name) => field(state, name)).map((value) => `typeof ${value} !== "number" || !Object.is(${value}, ${value} | 0)`))}`,
    saveNarrow: (state, at, words) =>
      each(values, (name, index) => `${words}[${at} + ${index} | 0] = ${field(state, name)};`),
    hold: (at, words) =>
      each(values, (_, index) => `var $${index} = ${words}[${at} + ${index} | 0];`),
    restoreHeld: (state) => each(values, (name, index) => `${field(state, name)} = $${index};`),
    saveBlock: (block, at, words) =>
      each(blockWords, (slot, index) => `${words}[${at} + ${slot} | 0] = ${block}[${index}];`),
    restoreBlock: (block, at, words) =>
      each(blockWords, (slot, index) => `${block}[${index}] = ${words}[${at} + ${slot} | 0];`),
    clone: (state) =>
      `({ ${names.map((name) => `${JSON.stringify(name)}: ${field(state, name)}`).join()} })`,
    copy: (from, to) => each(names, (name) => `${field(to, name)} = ${field(from, name)};`),
    holdsObject: (state) =>
      any(
        values.map(
          (name) => `typeof ${field(state, name)} === "object" && ${field(state, name)} !== null`,
        ),
      ),
    pushValues: (state, list) => each(values, (name) => `${list}.push(${field(state, name)});`),
    takeValues: (state, list, at) =>
      each(values, (name, index) => `${field(state, name)} = ${list}[${at} + ${index}];`),
    lostView: (state, views) =>
      any(typed.map((name, index) => `${field(state, name)} !== ${views}[${index}]`)),
    packKey: (state, packed, reals, interner, live, data) =>
      `{ ${layout.keyOf ? `${packed}[${keyAt}] = ${interner}.encodeKey((0, fields.layout.keyOf)(${state}, ${data}), ${live});` : ""} ${each(
        dominance,
        ({ field: name, sign }, index) => `{
          const $ = ${field(state, name)};
          ${reals}[${index}] = ${sign} * (typeof $ === "number" && $ === $ ? $ : fields.measure($, ${JSON.stringify(name)}));
        }`,
      )} ${each(keyValues, (name, index) => encode(field(state, name), `${packed}[${keyAt + index}]`, `${interner}.encode`))} }`,
    packRest: (state, packed, at, interner) =>
      each(restValues, (name, index) =>
        encode(field(state, name), `${packed}[${at} + ${index}]`, `${interner}.encodeLoosely`),
      ),
    unpack: (state, packed, reals, at, interner) =>
      `{ ${each(dominance, ({ field: name, sign, isBoolean }, index) => {
        // A whole number goes back as an int32, or V8 would keep the field as a double for good.
        const value = isBoolean ? "$ !== 0" : "Object.is($, $ | 0) ? $ | 0 : $";
        return `{ const $ = ${sign} * ${reals}[${index}]; ${field(state, name)} = ${value}; }`;
      })} ${each(keyValues, (name, index) => decode(`${packed}[${keyAt + index}]`, field(state, name), interner))}
      ${each(restValues, (name, index) => decode(`${packed}[${at} + ${index}]`, field(state, name), interner))} }`,
  };
}

/**
 * Writes out each call on `fields` for this layout. Left as calls, they would use up V8's budget for
 * inlining, which the problem's callbacks need.
 */
export function expand(source: string, layout: Layout, blockSize: number): string {
  const macros: Record<string, Macro> = macrosOf(layout, blockSize);
  return source.replace(
    /\bfields\.(\w+)\(([^()]*)\)(;?)/g,
    (_, name: string, names: string, end: string) => {
      const code = macros[name](...names.split(",").map((argument) => argument.trim()));
      return code.startsWith("{") ? code : code + end;
    },
  );
}
