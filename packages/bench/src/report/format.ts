import { UsageError } from "backtrail";
import type { Comparison } from "../compare/types.ts";
import { toCsv } from "./csv.ts";
import { toHtml } from "./html.ts";
import { toText } from "./text.ts";

function toJson(comparison: Comparison): string {
  return JSON.stringify(comparison, (_key, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    return typeof value === "number" && !Number.isFinite(value) ? undefined : value;
  });
}

const FORMATS = { text: toText, json: toJson, csv: toCsv, html: toHtml };

/**
 * A comparison as the command prints or writes it.
 *
 * @example
 * console.log(formatComparison(await compare("queens", [{ input: 8 }]), "csv"));
 */
export function formatComparison(
  comparison: Comparison,
  format: "text" | "json" | "csv" | "html" = "text",
): string {
  if (!Object.hasOwn(FORMATS, format)) {
    throw new UsageError(
      `unknown format "${format}"; use one of ${Object.keys(FORMATS).join(", ")}`,
    );
  }
  return FORMATS[format](comparison);
}
