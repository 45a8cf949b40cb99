/** What a schema reports. Beyond `message`, the fields are zod's. */
interface Issue {
  message: string;
  code?: string;
  expected?: string;
  origin?: string;
  minimum?: number | bigint;
  maximum?: number | bigint;
  inclusive?: boolean;
  exact?: boolean;
  keys?: readonly string[];
  values?: readonly unknown[];
}

function limit({ origin, exact, inclusive }: Issue, size: unknown, words: string[]): string {
  const amount = `${exact ? "exactly" : words[inclusive === false ? 1 : 0]} ${String(size)}`;
  const unit = origin === "string" ? "character" : origin === "array" ? "item" : undefined;
  return unit ? `must have ${amount} ${unit}${size === 1 ? "" : "s"}` : `must be ${amount}`;
}

function listed(values: readonly unknown[] = []): string {
  return values
    .map((value) => (typeof value === "string" ? `"${value}"` : String(value)))
    .join(", ");
}

/** zod/mini says only "Invalid input" until it is given a locale, but its issue has the facts. */
export function messageOf(issue: Issue, found: unknown): string {
  const wantsNumber = issue.expected === "number" || issue.expected === "int";
  if (wantsNumber && typeof found === "string" && /^\s*-?[\d.]{1,40}\s*$/.test(found)) {
    return `${JSON.stringify(found)} is text: write the number without quotes`;
  }
  if (issue.message !== "Invalid input") return issue.message;
  switch (issue.code) {
    case "invalid_type":
      return `expected ${issue.expected === "int" ? "a whole number" : `a value of type ${issue.expected}`}`;
    case "too_small":
      return limit(issue, issue.minimum, ["at least", "more than"]);
    case "too_big":
      return limit(issue, issue.maximum, ["at most", "less than"]);
    case "unrecognized_keys":
      return `unknown field ${listed(issue.keys)}`;
    case "invalid_value":
      return `must be one of ${listed(issue.values)}`;
    default:
      return issue.message;
  }
}
