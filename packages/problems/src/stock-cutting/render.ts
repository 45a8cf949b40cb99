export { csv } from "./render/csv.ts";
export { svg } from "./render/svg.ts";
export { text } from "./render/text.ts";
