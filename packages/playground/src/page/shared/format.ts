const PLAIN = new Intl.NumberFormat("en", { maximumSignificantDigits: 12 });
const ROUGH = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** Whole numbers keep every digit. Others lose the noise of binary arithmetic. */
export function formatNumber(value: number | bigint): string {
  if (typeof value === "number" && !Number.isInteger(value)) return PLAIN.format(value);
  return (value || 0).toLocaleString("en");
}

export function formatRough(value: number): string {
  return ROUGH.format(value);
}

export function formatCompact(value: number): string {
  return COMPACT.format(value);
}

export function formatTime(ms: number): string {
  return ms < 999.5 ? `${ROUGH.format(Number(ms.toFixed(1)))} ms` : `${ROUGH.format(ms / 1000)} s`;
}

export function counted(count: number | bigint, noun: string): string {
  return `${formatNumber(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shorten(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1)}…`;
}

/** What the form calls a flag: `minOffcut` is "Min offcut". */
export function flagLabel(name: string): string {
  return capitalise(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}
