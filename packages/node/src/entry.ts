/**
 * Where `<name>.entry.ts` lies once it is built, for `new Worker` or `fork`. Node cannot run the
 * source, so code that runs from source is given the last build too.
 */
export function entryUrl(name: string): URL {
  const folder = import.meta.url.endsWith(".ts") ? "../../../dist" : ".";
  const path = `${folder}/${name}.entry.js`;
  return new URL(path, import.meta.url);
}
